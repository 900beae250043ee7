import type { LinkPurpose } from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A link's token follows from its id and the deployment's secret, so the database holds no way in. */
@Entity()
export class Link {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') digest!: string;
  @Column('uuid') personId!: string;
  @Column('text') purpose!: LinkPurpose;
  @Column('timestamptz') expiresAt!: Date;
}
