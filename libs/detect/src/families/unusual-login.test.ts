import { at, describeFamily, event } from '../fixtures/logs';

const login = (metadata = {}, minute = 0, actor = 'dana') =>
  event('UserLoggedIn', metadata, { ...at(minute), actor });
const ABROAD = { location: 'Lima, PE', usual_location: 'Oslo, NO' };
const KNOWN_IPS = { known_ips: { dana: ['192.0.2.1'] } };
const use = (ip: string, user_agent: string) => event('read', { session_id: 's', ip, user_agent });

describeFamily('unusual-login', {
  fires: {
    'two countries in an hour': [[login({ country: 'NO' }), login({ country: 'PE' }, 60)]],
    'a journey told in one event': [
      login({ location: 'Lima', previous_location: 'Oslo', last_login: at(-30).timestamp }),
    ],
    Tor: [login({ is_tor: 'true' })],
    'a high risk level': [login({ riskLevelDuringSignIn: 'high' })],
    'a script as a person': [login({ userAgent: 'axios/1.7' })],
    'a place that cannot be found': [login({ location: 'unknown' })],
    'a new address with no place': [login({ ip: '203.0.113.9', usual_ip: '192.0.2.1' })],
    "an address outside the baseline's list": [login({ ip: '203.0.113.9' }), KNOWN_IPS],
    'a new place and a new device': [login({ ...ABROAD, new_device: true })],
    'a new place without a second factor': [login({ ...ABROAD, mfa_used: 'No' })],
    'a new place and then a new key': [[login(ABROAD), event('CreateAccessKey', {}, at(5))]],
    'a service account that travels': [login(ABROAD, 0, 'build-bot')],
    'a session that changes address and client': [
      [use('192.0.2.1', 'Safari'), use('203.0.113.9', 'Edge')],
    ],
  },
  quiet: {
    'an ordinary sign-in': [login({ ip: '192.0.2.1', location: 'Oslo, NO', is_tor: false })],
    'a listed address': [login({ ip: '192.0.2.1' }), KNOWN_IPS],
    'an actor whom the list does not cover': [login({ ip: '203.0.113.9' }, 0, 'omar'), KNOWN_IPS],
    'travel alone': [login({ ...ABROAD, mfa_used: true })],
    'a long flight': [[login({ country: 'NO' }), login({ country: 'PE' }, 1000)]],
    'two towns of one country': [
      [login({ location: 'Oslo, NO' }), login({ location: 'Moss, NO' }, 50)],
    ],
    'two people in two countries': [
      [login({ country: 'NO' }), login({ country: 'PE' }, 1, 'omar')],
    ],
    'a failed attempt': [login({ is_tor: true, result: 'failure' })],
    'a script as a machine': [login({ user_agent: 'curl/8' }, 0, 'build-bot')],
    'a phone that changes network': [[use('192.0.2.1', 'Safari'), use('203.0.113.9', 'Safari')]],
  },
});
