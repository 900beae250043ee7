import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { compactDecrypt, CompactEncrypt, errors, jwtVerify, SignJWT } from 'jose';
import type { z } from 'zod';
import { Settings } from './settings';

/** Everything done with the deployment's secret. Each purpose has its own key, so nothing made for one serves another. */
@Injectable()
export class Secrets {
  constructor(private readonly settings: Settings) {}

  sign(purpose: string, claims: object, seconds: number): Promise<string> {
    return new SignJWT({ claims })
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime(Math.ceil(Date.now() / 1000 + seconds))
      .sign(this.key('sign', purpose));
  }

  /** The claims of a token that was signed for this purpose and has not expired. */
  async verify<T>(purpose: string, token: string, claims: z.ZodType<T>): Promise<T | undefined> {
    try {
      const key = this.key('sign', purpose);
      const { payload } = await jwtVerify(token, key, { algorithms: ['HS256'] });
      return claims.safeParse(payload.claims).data;
    } catch (error) {
      if (error instanceof errors.JOSEError) return undefined;
      throw error;
    }
  }

  seal(purpose: string, text: string): Promise<string> {
    return new CompactEncrypt(Buffer.from(text))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.key('seal', purpose));
  }

  async unseal(purpose: string, sealed: string): Promise<string> {
    const { plaintext } = await compactDecrypt(sealed, this.key('seal', purpose));
    return Buffer.from(plaintext).toString();
  }

  /** A digest from which not even a four-digit PIN can be guessed without the secret. */
  digest(purpose: string, data: string | Uint8Array): string {
    return createHmac('sha256', this.key('digest', purpose)).update(data).digest('base64url');
  }

  private key(use: string, purpose: string): Buffer {
    const secret = this.settings.values.INVIGIL_SECRET;
    return createHmac('sha256', secret).update(`${use}:${purpose}`).digest();
  }
}
