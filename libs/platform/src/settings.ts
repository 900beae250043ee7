import {
  type ProcessName,
  DEFAULT_PORTS,
  emailAddress,
  password,
  type ServiceName,
} from '@invigil/contracts';
import { z } from 'zod';
import { missingSsoVariable, ssoVariables } from './sso-variables';

const httpUrl = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, ''));
const addressOf = (name: ProcessName) => httpUrl.default(`http://127.0.0.1:${DEFAULT_PORTS[name]}`);

const variables = z.object({
  INVIGIL_SECRET: z.string({ error: 'must be set, to 32 or more random characters' }).min(32),
  INVIGIL_DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  INVIGIL_TEMPORAL_ADDRESS: z.string().default('127.0.0.1:7233'),
  INVIGIL_TEMPORAL_NAMESPACE: z.string().default('default'),
  INVIGIL_KAFKA_BROKERS: z
    .string()
    .transform((list) => list.split(',').map((broker) => broker.trim()))
    .optional(),
  INVIGIL_HOST: z.string().default('127.0.0.1'),
  INVIGIL_PUBLIC_URL: httpUrl.optional(),
  INVIGIL_GATEWAY_URL: addressOf('gateway'),
  INVIGIL_IDENTITY_URL: addressOf('identity'),
  INVIGIL_CONTENT_URL: addressOf('content'),
  INVIGIL_SCORING_URL: addressOf('scoring'),
  INVIGIL_JUDGING_URL: addressOf('judging'),
  INVIGIL_RISK_URL: addressOf('risk'),
  INVIGIL_NOTIFY_URL: addressOf('notify'),
  INVIGIL_RATE_LIMIT: z.coerce.number({ error: 'must be a number' }).int().min(0).default(12_000),
  INVIGIL_ADMIN_EMAIL: emailAddress.default('admin@invigil.example'),
  INVIGIL_ADMIN_PASSWORD: password.optional(),
  ...ssoVariables,
  INVIGIL_DATA: z.string().optional(),
  INVIGIL_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

/** A setting is missing or wrong, or what it points to does not answer. */
export class SettingsError extends Error {}

/** The settings of a process, checked once as it starts. An empty variable counts as unset. */
export class Settings {
  readonly values: z.infer<typeof variables>;

  constructor(readonly environment: NodeJS.ProcessEnv) {
    const given = Object.entries(environment).filter(([, value]) => value !== '');
    const result = variables.safeParse(Object.fromEntries(given));
    if (!result.success) {
      const faults = result.error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
      throw new SettingsError(`${faults.join('; ')}.`);
    }
    const missing = missingSsoVariable(result.data);
    if (missing) throw new SettingsError(`${missing}: must be set, for single sign-on.`);
    this.values = result.data;
  }

  /** Where people and outside programs reach the gateway. */
  get publicUrl(): string {
    return this.values.INVIGIL_PUBLIC_URL ?? this.values.INVIGIL_GATEWAY_URL;
  }

  get databaseUrl(): string {
    const url = this.values.INVIGIL_DATABASE_URL;
    if (url === undefined) throw new SettingsError('INVIGIL_DATABASE_URL must be set.');
    return url;
  }

  /** Where the other processes reach a service. */
  urlOf(name: ServiceName | 'gateway'): string {
    return {
      gateway: this.values.INVIGIL_GATEWAY_URL,
      identity: this.values.INVIGIL_IDENTITY_URL,
      content: this.values.INVIGIL_CONTENT_URL,
      scoring: this.values.INVIGIL_SCORING_URL,
      judging: this.values.INVIGIL_JUDGING_URL,
      risk: this.values.INVIGIL_RISK_URL,
      notify: this.values.INVIGIL_NOTIFY_URL,
    }[name];
  }
}
