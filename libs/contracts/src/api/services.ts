import { z } from 'zod';

/** The services behind the gateway. Each has a PostgreSQL schema and a task queue of this name. */
export const serviceName = z.enum(['identity', 'content', 'scoring', 'judging', 'risk', 'notify']);
export type ServiceName = z.infer<typeof serviceName>;

/** A service or the gateway: whatever `invigil serve` runs. */
export type ProcessName = ServiceName | 'gateway';

export const DEFAULT_PORTS = {
  gateway: 7420,
  identity: 7421,
  content: 7422,
  scoring: 7423,
  judging: 7424,
  risk: 7425,
  notify: 7426,
} satisfies Record<ProcessName, number>;
