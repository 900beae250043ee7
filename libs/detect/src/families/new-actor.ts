import { findEach, type Detector } from '../finding';
import { nameOf, type Activity } from '../reading/activity';
import { isApproved, subjectsOf } from '../reading/context';
import { CREATING, failed } from '../reading/deeds';
import { affirms } from '../reading/fields';
import { terms, wordsOf } from '../reading/words';

const ACCOUNT = terms(
  'user, service principal, service account, member, identity, app registration',
);
const NOT_THE_ACCOUNT = terms(
  'role, policy, key, group, session, token, credential, permission, provider',
);
const HR = terms(
  'hr, hris, workday, bamboohr, scim, onboarding, new hire, employee id, start date',
);

export const newActor: Detector = (activities, history) => {
  if (!history.hasActors) return [];
  const isStranger = (who: string) => who !== '' && !history.of(who).known && !history.expects(who);

  // A newcomer's own word is worth nothing: someone known has to bring them in first.
  const introduced = new Set<string>();
  return findEach(activities, (activity) => {
    const { who, deed } = activity;
    if (isStranger(who) && !introduced.has(who)) {
      return failed(activity)
        ? undefined
        : 'this actor is not in the baseline, and nobody onboarded it';
    }
    const names = [...subjectsOf(activity), nameOf(activity.target.split('/').at(-1) ?? '')];
    if (isOnboarding(activity)) {
      for (const name of names) introduced.add(name);
      return undefined;
    }
    const createsAccount = CREATING.in(deed) && ACCOUNT.in(deed) && !NOT_THE_ACCOUNT.in(deed);
    const unheardOf = names.every((name) => !name || (isStranger(name) && !introduced.has(name)));
    return createsAccount && unheardOf && !failed(activity)
      ? 'created an account with no ticket or HR record'
      : undefined;
  });
};

function isOnboarding(activity: Activity): boolean {
  const { source, actor, deed, fields } = activity;
  return (
    isApproved(activity) ||
    HR.in(`${wordsOf(source)} ${wordsOf(actor)} ${deed}`) ||
    fields.some(({ name, text }) => HR.in(name) && affirms(text))
  );
}
