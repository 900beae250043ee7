import type { Activity } from './activity';
import { flagOf, numberOf, textOf } from './fields';
import { terms, wordsOf } from './words';

/** Settings of which more is safer. */
const PROTECTION = terms(`mfa, 2fa, two factor, encryption, encrypt, tls, ssl, https, log, audit,
  retention, protection, soft delete, versioning, backup, firewall, waf, review, reviewers,
  approvals, scanning, validation, verification, monitoring, alert, lock, rbac, password length,
  authentication, auth, signature, multi region, rotation, defender`);
/** Settings of which more is riskier. */
const EXPOSURE = terms(`public, anonymous, insecure, local auth, basic auth, legacy auth,
  password auth, password authentication, shared key, admin user, external, force push, privileged,
  unencrypted, unauthenticated, debug, session lifetime, session timeout, default action`);
const NEGATION = terms(
  'disable, block, deny, restrict, prevent, ignore, skip, bypass, no, without',
);

const SETTING = terms(
  'config key, setting, setting name, property, key, field, parameter, attribute',
);
const BEFORE = terms('old value, previous value, before, from, old, previous');
const AFTER = terms('new value, value, after, to, new');
/** `mfa_used: false` describes the caller, and sets nothing. */
const ABOUT_THE_CALLER = terms('used, satisfied, authenticated, verified, ip, id');
const NOTE = terms('description, change description, change, details, summary');
/** A field that only says on or off takes its meaning from what holds it. */
const SWITCH = terms('enabled, status, state');
const CLAUSE_END = /[,;(]|\. | and | but /;
const NOT_DONE = /\b(not|never|remains?|still|already)\b/i;
const IN_PROSE = [
  /(?<setting>\w[\w .]{0,40}?):? (?<before>[\w.]{1,12}) ?(?:->|→) ?(?<after>[\w.]{0,11}\w)/,
  /(?<setting>\w[\w .]{0,40}?) from (?<before>[\w.]{1,12})(?: days)? to (?<after>[\w.]{0,11}\w)/i,
  /(?<setting>\w[\w .]{0,40}?) (?:set to|turned|switched) (?<after>\w{1,12})/i,
  /^(?<after>enabled|disabled) (?<setting>\w[\w .]{0,40})/i,
  /(?<setting>\w[\w .]{0,40}?) (?<after>enabled|disabled)\b/i,
];

interface Change {
  setting: string;
  before: string | undefined;
  after: string;
}

/** The settings that an event makes weaker, and whether it makes any stronger. */
export function directionOf(activity: Activity): { weakened: string[]; hardened: boolean } {
  const changes = changesIn(activity);
  return {
    weakened: changes.filter((change) => gain(change) < 0).map(({ setting }) => setting),
    hardened: changes.some((change) => gain(change) > 0),
  };
}

function changesIn({ fields, type }: Activity): Change[] {
  const after = textOf(fields, AFTER);
  if (after !== undefined) {
    return [{ setting: textOf(fields, SETTING) ?? type, before: textOf(fields, BEFORE), after }];
  }
  const former = new Map<string, string>();
  const current: Change[] = [];
  for (const { key, name, parent, text } of fields) {
    const own = key.replace(/^(old|previous|new)_?|_?(before|after)$/i, '');
    const setting = SWITCH.is(name) ? `${parent || type} ${own}` : own;
    if (BEFORE.in(name) || BEFORE.is(parent)) former.set(setting, text);
    else if (!ABOUT_THE_CALLER.in(name)) current.push({ setting, before: undefined, after: text });
  }
  const described = (textOf(fields, NOTE) ?? '').split(CLAUSE_END).flatMap(changeInProse);
  return [...current.map((one) => ({ ...one, before: former.get(one.setting) })), ...described];
}

function changeInProse(clause: string): Change[] {
  if (NOT_DONE.test(clause)) return [];
  const { setting, before, after } =
    IN_PROSE.map((form) => form.exec(clause.trim())?.groups).find(Boolean) ?? {};
  return setting && after ? [{ setting, before, after }] : [];
}

/** Positive when a change makes things safer, negative when riskier, 0 when that cannot be told. */
function gain({ setting, before = '', after }: Change): number {
  const name = wordsOf(setting);
  const sense = EXPOSURE.in(name) ? -1 : Number(PROTECTION.in(name));
  const [from, to] = [levelOf(before), levelOf(after)];
  if (to === undefined || (from === undefined && /\d/.test(after))) return 0;
  return sense * (NEGATION.in(name) ? -1 : 1) * Math.sign(to - (from ?? 0.5));
}

function levelOf(value: string): number | undefined {
  if (/^(allow|deny)$/i.test(value)) return Number(/^allow$/i.test(value));
  const flag = flagOf(value);
  if (flag !== undefined) return Number(flag);
  return numberOf(value.replace(/^TLS ?v?/i, '').replace('_', '.'));
}
