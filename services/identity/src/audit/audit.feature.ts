import type { Feature } from '@invigil/platform';
import { AuditController } from './audit.controller';
import { auditTables } from './audit.migration';
import { Trail } from './trail';

export const audit: Feature = {
  migrations: [auditTables],
  controllers: [AuditController],
  providers: [Trail],
};
