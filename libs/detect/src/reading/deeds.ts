import type { Activity } from './activity';
import { affirms, flagOf } from './fields';
import { terms, wordsOf } from './words';

export const REMOVING = terms(`delete, deletion, remove, removal, destroy, purge, drop, detach,
  revoke, unassign, disable, deactivate, stop, suspend, deregister, disassociate, clear, turn off`);
export const GRANTING = terms(`add, grant, assign, assignment, attach, create, put, set, invite,
  invitation, share, allow, authorize, bind, binding, write, update, change, modify, patch, promote,
  activate, enable, accept, consent, install`);
export const CREATING = terms('create, creation, provision, register, add, new, invite, onboard');
const READING = terms(`read, get, list, describe, view, query, search, download, export, check`);
const WRITING = terms(`add, grant, attach, create, put, write, update, modify, patch, set, delete,
  remove, disable, enable, stop`);

export function onlyReads({ action, deed }: Activity): boolean {
  const verb = wordsOf(action) || deed;
  return READING.in(verb) && !WRITING.in(verb);
}

const AUTHENTICATING = terms(`login, log in, logon, log on, signin, sign in, auth, authn,
  authentication, authenticate, mfa, 2fa, otp, sso, password, session start`);
const SETTING = terms(`config, setting, policy, disable, enable, update, change, reset, setup,
  enroll, enrollment, delete, deactivate, create, logout`);
const FAILURE = terms(`fail, failure, denied, deny, invalid, incorrect, wrong, bad, rejected, error,
  locked, lockout, blocked, unauthorized, forbidden, unsuccessful`);
const OUTCOME = terms(`result, outcome, status, result status, console login, login result,
  auth result, decision`);
const SUCCESS = terms('success, succeeded, successful, is success, authenticated');
const ERROR = terms('error code, result type, failure reason, logon error');
const HTTP_STATUS = terms('status, status code, http status, response code');

export function failed({ deed, fields }: Activity): boolean {
  return (
    FAILURE.in(deed) ||
    fields.some(
      ({ name, text }) =>
        (OUTCOME.is(name) && FAILURE.in(wordsOf(text))) ||
        (SUCCESS.is(name) && flagOf(text) === false) ||
        (ERROR.is(name) && affirms(text) && !/^(success|other)/i.test(text)) ||
        (HTTP_STATUS.is(name) && /^40[13]$/.test(text)),
    )
  );
}

/** Anything to do with proving who one is, including enrolment and resets. */
export const concernsSignIn = ({ deed }: Activity): boolean => AUTHENTICATING.in(deed);

/** An attempt to sign in, whatever came of it. */
export const isSignIn = ({ deed }: Activity): boolean =>
  AUTHENTICATING.in(deed) && !SETTING.in(deed);

const ALLOW_LIST = /(allow|white|safe)[-_ ]?list|trusted[-_ ]?(ip|location)/i;
const LIST_NAME = terms('policy, policy name, list, list name, config key, setting, rule name');

export function concernsAllowList({ type, action, target, fields }: Activity): boolean {
  const names = fields.filter(({ name }) => LIST_NAME.is(name)).map(({ text }) => text);
  return [type, action, target, ...names].some((text) => ALLOW_LIST.test(text));
}
