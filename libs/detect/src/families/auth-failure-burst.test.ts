import { at, describeFamily, event, series } from '../fixtures/logs';

const HOME = { ip: '192.0.2.1' };
const failure = (metadata = {}, actor = 'dana') =>
  event('signin_failed', { ...HOME, ...metadata }, { actor });
const failures = (count: number, gap = 1, metadata = {}) =>
  series(count, gap, () => failure(metadata));
const success = (metadata = {}, minute = 20) =>
  event('signin', { ...HOME, ...metadata }, at(minute));
const five = (type: string, metadata = {}, rest = {}) =>
  series(5, 1, () => event(type, metadata, rest));
const scattered = (n: number, metadata = {}) =>
  failure({ ip: `198.51.100.${n}`, ...metadata }, `user${n}`);

describeFamily('auth-failure-burst', {
  fires: {
    'five failures': [failures(5)],
    'guesses four hours apart': [failures(5, 240)],
    'one event that stands for many': [failure({ attempt_count: '1,200' })],
    'many guesses and then the right one': [[...failures(12), success()]],
    'guesses faster than typing, then success': [[...failures(5, 0.01), success({}, 0.05)]],
    "a script's guesses, then success": [[...failures(5, 1, { user_agent: 'curl/8' }), success()]],
    'guesses while the owner signs in elsewhere': [
      [...failures(5), success({ ip: '203.0.113.9' })],
    ],
    'three accounts from one address': [series(3, 300, (n) => failure({}, `user${n}`))],
    'five accounts from five addresses': [series(5, 10, scattered)],
    'a slow spray by a script': [
      series(3, 400, (n) => scattered(n, { user_agent: 'Go-http-client' })),
    ],
    'a spray that names accounts in a field': [
      series(3, 1, (n) => failure({ username: `u${n}` }, '-')),
    ],
    'AWS failures': [
      five('ConsoleLogin', {}, { raw: { responseElements: { ConsoleLogin: 'Failure' } } }),
    ],
    'Okta failures': [five('user.session.start', { outcome: { result: 'FAILURE' } })],
    'Entra failures': [five('Sign-in activity', { ResultType: '50126' })],
    'M365 failures': [five('UserLoginFailed')],
    'a quoted flag': [five('login', { success: 'false' })],
    'refused push prompts': [five('mfa_push_denied')],
  },
  quiet: {
    'four failures': [failures(4)],
    'a failure a day': [failures(7, 1440)],
    'typos and then success': [[...failures(5), success()]],
    'a forgotten password that is reset': [[...failures(8), event('password_reset', HOME, at(15))]],
    'a running total': [series(3, 1, (n) => failure({ failure_count: n + 1 }))],
    'an expired password': [failures(9, 1, { reason: 'PasswordExpired' })],
    'an office of people who each mistype once': [
      series(6, 1, (n) => failure({}, `u${n}`)).flatMap((one, n) => [
        one,
        { ...success(), actor: `u${n}` },
      ]),
    ],
    'unrelated failures through a day': [series(6, 120, scattered)],
    'Entra successes': [five('Sign-in activity', { ResultType: '0' })],
    'failures that are not sign-ins': [five('build_failed')],
  },
});
