import { hash, verify } from '@node-rs/argon2';

/** Argon2id with the library's defaults (19 MiB, two passes). Keyboards differ in how they compose accents. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long with no hash as with one, so that timing does not tell who has an account. */
export async function passwordMatches(password: string, stored?: string | null): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
