export interface Check {
  name: string;
  /** A note needs no action; a fault does. */
  status: 'ok' | 'note' | 'fault';
  detail: string;
}
export type Finding = Omit<Check, 'name'>;

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const note = (detail: string): Finding => ({ status: 'note', detail });
export const fault = (detail: string): Finding => ({ status: 'fault', detail });

/** Whatever stops a check is its finding, so that the others still run. */
export async function check(name: string, look: () => Finding | Promise<Finding>): Promise<Check> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    return { name, ...fault(error instanceof Error ? error.message : String(error)) };
  }
}
