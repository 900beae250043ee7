import { findEach, type Detector } from '../finding';
import type { Activity } from '../reading/activity';
import { isApproved, isPlanned } from '../reading/context';
import { concernsAllowList, GRANTING, isSignIn, onlyReads, REMOVING } from '../reading/deeds';
import { directionOf } from '../reading/direction';
import { terms, wordsOf } from '../reading/words';

/** Under one in fifty of an actor's events is no part of its daily work. */
const RARE_SHARE = 0.02;

/** What protects or watches an estate, and the zones that its names depend on. */
const CONTROL = terms(`log, trail, cloudtrail, diagnostic, audit, sink, monitor, alert, alarm,
  detector, guardduty, guard duty, defender, security hub, configuration recorder, scanning, mfa, 2fa,
  two factor, factor, conditional access, firewall, waf, network policy, networkpolicies, nsg,
  network security group, policy assignment, org policy, protection, protected branch, ruleset,
  encryption, kms, backup, retention, lock, public access block, dns zone, hosted zone, managed zone,
  dnssec, vault, admission, webhookconfigurations, dlp, sso`);
/** Taking these away closes a door. */
const OPENING = terms(`public access, local auth, basic auth, legacy auth, anonymous, ingress,
  exemption, exception, exclusion, access policy, record`);
const DESTROYING = terms('delete, deletion, destroy, purge');
const PORT = terms('port');
const SHIELD = terms('block');
/** Sensitive enough that a change in no clear direction is worth a look. */
const SENSITIVE = terms(`config, configuration, setting, policy, secret, key, certificate, dns,
  network, ingress, security group, auth, database, cosmos, storage account, bucket, container app`);
const CHANGING = terms('regenerate, rotate, replace, edit, override, reset');
const STRENGTHENING = terms('enable, start, enforce, require, enroll, enrollment, setup');
const INBOUND = terms(
  'ingress, inbound, firewall, nsg, security group, security rule, network, acl',
);
const EVERYONE = /^(0\.0\.0\.0(\/0)?|::\/0|\*|internet|any)$/i;
const SOURCE_RANGE = terms('cidr, cidr ip, source, range, start ip, new value, ip rules');
const RULE_EFFECT = terms('access, action, effect, direction');

export const configDrift: Detector = (activities, history) =>
  findEach(activities.filter(isChange), (activity) => {
    const { deed } = activity;
    const { weakened, hardened } = directionOf(activity);
    if (weakened.length > 0) return `weakened ${weakened.join(', ')}`;
    if (hardened && !DESTROYING.in(deed)) return undefined;

    if (REMOVING.in(deed)) {
      if (concernsAllowList(activity) || (OPENING.in(deed) && !SHIELD.in(deed))) return undefined;
      if (CONTROL.in(deed) || CONTROL.in(kindOf(activity)))
        return 'removed or switched off a control';
    } else if (opensToEveryone(activity)) {
      return 'opened a network rule to the whole internet';
    }

    if (isApproved(activity) || isPlanned(activity)) return undefined;
    if (concernsAllowList(activity)) return 'widened an allow-list, with no ticket';
    const share = history.timesDone(activity) / (history.of(activity.who).recorded || 1);
    return history.hasCounts &&
      share < RARE_SHARE &&
      (CONTROL.in(deed) || SENSITIVE.in(deed)) &&
      !STRENGTHENING.in(deed)
      ? 'made a kind of sensitive change that is rare for this actor, with no ticket'
      : undefined;
  });

function isChange(activity: Activity): boolean {
  const { deed } = activity;
  const changes = GRANTING.in(deed) || REMOVING.in(deed) || CHANGING.in(deed);
  return changes && !onlyReads(activity) && !isSignIn(activity);
}

/** In `.../diagnosticSettings/default`, the kind of resource comes before its name. */
const kindOf = ({ target }: Activity) => wordsOf(target.split('/').at(-2) ?? '');

function opensToEveryone({ deed, fields, target }: Activity): boolean {
  return (
    INBOUND.in(`${deed} ${wordsOf(target)}`) &&
    fields.some(
      ({ name, text }) => SOURCE_RANGE.in(name) && !PORT.in(name) && EVERYONE.test(text),
    ) &&
    !fields.some(({ name, text }) => RULE_EFFECT.is(name) && /^(deny|outbound|egress)$/i.test(text))
  );
}
