import { z } from 'zod';

/** The services behind the gateway. Each has a PostgreSQL schema and a task queue of this name. */
export const serviceName = z.enum(['identity', 'content', 'scoring', 'judging', 'risk']);
export type ServiceName = z.infer<typeof serviceName>;
