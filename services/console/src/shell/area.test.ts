import { homeOf } from './area';

const entry = (path, ...access) => ({ path, access, nav: { label: path } });
const areas = [
  { pages: [{ ...entry('/drills'), access: 'person' }] },
  { pages: [entry('/runs', 'examiner'), entry('/sit', 'analyst')] },
  { pages: [{ path: '/call', access: ['approver'] }, entry('/queue', 'approver')] },
  { pages: [entry('/admin', 'admin')] },
];

it.each([
  [['trainee'], '/drills'],
  [['trainee', 'approver'], '/queue'],
  [['analyst'], '/sit'],
  [['admin'], '/admin'],
  [['instructor'], '/drills'],
])('lands %j on %s', (roles, path) => {
  expect(homeOf({ roles }, areas)?.path).toBe(path);
});
