import { z } from 'zod';

const dialect = z.enum(['openai', 'compatible'], 'must be "openai" or "compatible"');

export interface ModelEndpoint {
  /** What precedes `/chat/completions`. */
  url: string;
  model: string;
  key?: string;
  /** How many tokens prompt and reply may take together. Unset, the server is trusted to say. */
  contextTokens?: number;
  /** Unset, it follows from the host. */
  dialect?: z.infer<typeof dialect>;
}

export interface ModelSettings {
  /** Absent when no model is configured. */
  endpoint?: ModelEndpoint;
  judgeTimeoutMs: number;
}

export class ModelSettingsError extends Error {}

const between = (min: number, max: number, unit: string) => {
  const error = `must be a number of ${unit} from ${min} to ${max}`;
  return z.coerce.number(error).min(min, error).max(max, error);
};

const variables = z.object({
  INVIGIL_MODEL_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address', abort: true })
    .refine((url) => {
      const { username, password } = new URL(url);
      return username === '' && password === '';
    }, 'must not hold a password: use INVIGIL_MODEL_KEY')
    .optional(),
  INVIGIL_MODEL: z.string().optional(),
  INVIGIL_MODEL_KEY: z
    .string()
    .regex(/^[ -~]+$/, 'must be one line of ASCII')
    .optional(),
  INVIGIL_MODEL_CONTEXT: between(1024, 100_000_000, 'tokens').optional(),
  INVIGIL_MODEL_DIALECT: dialect.optional(),
  INVIGIL_JUDGE_TIMEOUT: between(0.1, 300, 'seconds').default(15),
});

/** Throws a `ModelSettingsError` that names the variable at fault. A blank variable is unset. */
export function readModelSettings(env: Record<string, string | undefined>): ModelSettings {
  const given = Object.keys(variables.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`);
    throw new ModelSettingsError(faults.join(' '));
  }

  const { INVIGIL_MODEL_URL: url, INVIGIL_MODEL: model, INVIGIL_MODEL_KEY: key } = data;
  const judgeTimeoutMs = Math.round(1000 * data.INVIGIL_JUDGE_TIMEOUT);
  if (!url && !model && !key) return { judgeTimeoutMs };
  if (!url || !model) {
    const missing = [!url && 'INVIGIL_MODEL_URL', !model && 'INVIGIL_MODEL'].filter(Boolean);
    throw new ModelSettingsError(`The model is only partly set up: set ${missing.join(' and ')}.`);
  }
  const { INVIGIL_MODEL_CONTEXT: contextTokens, INVIGIL_MODEL_DIALECT: dialect } = data;
  return { endpoint: { url, model, key, contextTokens, dialect }, judgeTimeoutMs };
}
