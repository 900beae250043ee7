import { at, describeFamily, event } from '../fixtures/logs';

const by = (actor: string, metadata = {}) => event('login', metadata, { actor, ...at(10) });
const creation = (metadata = {}, rest = {}) =>
  event('CreateUser', { userName: 'kit', ...metadata }, rest);

describeFamily('new-actor', {
  fires: {
    'someone not in the baseline': [by('kit')],
    'a look-alike name': [by('dаna')],
    'a name that objects have built in': [by('constructor')],
    'a newcomer who cites a ticket': [by('kit', { ticket: 'HR-1', user: 'kit' })],
    'an unlisted actor with a few events': [
      by('kit'),
      { frequency_tables: { 'cloud:login:kit': 2 } },
    ],
    'an account made with no record': [creation()],
    'activity before the onboarding': [[by('kit'), creation({ ticket: 'HR-1' }, at(60))]],
    'someone on a list of leavers': [by('kit'), { terminated: ['kit'] }],
    'a stranger who is refused': [
      event('GetObject', { errorCode: 'AccessDenied' }, { actor: 'kit' }),
    ],
  },
  quiet: {
    'a known actor in another case': [by(' DANA ')],
    'an unlisted actor with a long record': [
      by('kit'),
      { frequency_tables: { 'cloud:login:kit': 90 } },
    ],
    'a ticketed account and its first sign-in': [[creation({ ticket: 'HR-1' }), by('kit')]],
    'an account from the HR system': [[creation({}, { source: 'workday' }), by('kit')]],
    'a listed new hire': [by('kit'), { new_hires: [{ name: 'kit' }] }],
    'a mistyped name at sign-in': [by('dnaa', { result: 'failure' })],
    'an event with no actor': [by('')],
    'a baseline with no actors': [by('kit'), { known_entities: {}, frequency_tables: {} }],
  },
});
