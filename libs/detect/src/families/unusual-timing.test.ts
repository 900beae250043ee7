import { describeFamily, event } from '../fixtures/logs';

const on = (timestamp: string, metadata = {}, actor = 'dana') =>
  event('read', metadata, { timestamp, actor });
const atHour = (hour: string, metadata = {}, actor = 'dana') =>
  on(`2026-05-06T${hour}:10:00Z`, metadata, actor);
const hours = (value: unknown) => ({
  known_entities: { actors: ['dana'], actor_hours: { dana: value } },
});
const counts = (frequency_tables: object) => ({ frequency_tables });
const WEEKDAY_MORNINGS = counts(
  Object.fromEntries([0, 1, 2, 3, 4].map((day) => [`cloud:read:dana:${day}:morning`, 20])),
);

describeFamily('unusual-timing', {
  fires: {
    'a person at night, with no recorded hours': [atHour('03')],
    'night on the clock of the timestamp': [on('2026-05-06T03:00:00+09:00')],
    "night in the person's zone": [atHour('17', { timezone: 'Asia/Tokyo' })],
    'Unix time': [on(String(Date.parse('2026-05-06T03:00:00Z') / 1000))],
    'an hour outside a list': [atHour('14'), hours([8, 9, 10])],
    'an hour outside a range': [atHour('20'), hours('09:00-17:00')],
    'noon for a night worker': [atHour('12'), hours({ start: 22, end: 6 })],
    'an hour seen only once': [atHour('20'), counts({ 'time:09:dana': 50, 'time:20:dana': 1 })],
    'another part of the day': [atHour('20'), WEEKDAY_MORNINGS],
    'a Saturday': [on('2026-05-09T09:00:00Z'), WEEKDAY_MORNINGS],
    'a machine outside its recorded hours': [
      atHour('14', {}, 'build-bot'),
      counts({ 'time:02:build-bot': 90 }),
    ],
    'a window marked false': [atHour('03', { maintenance_window: 'false' })],
    'an approval by oneself': [atHour('03', { approved_by: 'Dana' })],
  },
  quiet: {
    'daytime, with no recorded hours': [atHour('10')],
    'a machine at night': [atHour('03', {}, 'build-bot')],
    'a night worker at night': [atHour('03'), hours('22-06')],
    'hours kept as counts': [atHour('03'), hours({ '03': 40 })],
    'someone who works at all hours': [atHour('03'), hours('00:00-24:00')],
    'an hour next to a usual one, across midnight': [atHour('00'), counts({ 'time:23:dana': 9 })],
    'a usual part of a usual day': [atHour('07'), WEEKDAY_MORNINGS],
    'a maintenance window': [atHour('03', { maintenance_window: 'true' })],
    'an on-call shift': [atHour('03', { onCall: true })],
    "a traveller's working day": [
      [atHour('01', { timezone: 'UTC+9' }), atHour('02')],
      hours('9-17'),
    ],
    'a stated local time': [atHour('01', { local_time: '10:10' })],
    'a booked trip': [atHour('01', { travel_request: 'TR-8' })],
    'an unknown zone by day': [atHour('10', { timezone: 'Nowhere/Land' })],
    'an unreadable timestamp': [on('last night')],
  },
});
