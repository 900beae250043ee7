import { createHash, randomBytes } from 'node:crypto';
import { checkToken, type Principal, principal, TOKEN_PREFIX } from '@invigil/contracts';
import { Answers, Database, DomainError, Recurs, rows, type Transaction } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { passwordMatches } from '../users/passwords';
import { Person } from '../users/person.entity';
import { Token } from './token.entity';

const SIGN_IN_DAYS = 30;

type Holder = { personId: string } | { agentId: string };

@Injectable()
export class TokensService {
  constructor(private readonly database: Database) {}

  async signIn(email: string, password: string): Promise<string> {
    const person = await this.database.manager.findOneBy(Person, { email });
    if ((await passwordMatches(password, person?.passwordHash)) && person) {
      return this.issue(this.database.manager, { personId: person.id });
    }
    const message = 'That address and password do not match.';
    throw new DomainError('unauthenticated', 'wrong_credentials', message);
  }

  async signOut({ tokenDigest: digest }: Principal): Promise<void> {
    if (digest !== undefined) await this.database.manager.delete(Token, { digest });
  }

  /** A person's token expires; an agent's holds until it is revoked. */
  async issue(tx: Transaction, holder: Holder): Promise<string> {
    const isPerson = 'personId' in holder;
    const token =
      TOKEN_PREFIX[isPerson ? 'person' : 'agent'] + randomBytes(32).toString('base64url');
    const expiresAt = isPerson ? new Date(Date.now() + SIGN_IN_DAYS * 86_400_000) : null;
    await tx.insert(Token, { ...holder, digest: digestOf(token), expiresAt });
    return token;
  }

  async revoke(tx: Transaction, holder: Holder): Promise<void> {
    await tx.delete(Token, holder);
  }

  @Answers(checkToken)
  async check({ token }: { token: string }) {
    const [holder] = await rows(
      this.database.manager,
      principal,
      `SELECT CASE WHEN person.id IS NULL THEN 'agent' ELSE 'person' END AS kind,
              coalesce(person.id, agent.id) AS id,
              coalesce(person.name, agent.name) AS name,
              coalesce(person.roles, '{}') AS roles,
              digest AS "tokenDigest"
       FROM token
       LEFT JOIN person ON person.id = token.person_id
       LEFT JOIN agent ON agent.id = token.agent_id
       WHERE digest = $1 AND (expires_at IS NULL OR expires_at > now())`,
      [digestOf(token)],
    );
    return holder ?? null;
  }

  @Recurs({ seconds: 3600 })
  async pruneTokens(): Promise<void> {
    await this.database.manager.delete(Token, { expiresAt: LessThan(new Date()) });
  }
}

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
