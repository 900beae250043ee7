import { describeFamily, event, series } from '../fixtures/logs';

const deploy = (metadata = {}, rest = {}) => event('CreateDeployment', metadata, rest);
const times = (count: number, type: string) => series(count, 1, () => event(type));

describeFamily('authored-deploy-flood', {
  fires: {
    'five in an hour': [series(5, 15, () => deploy())],
    rollouts: [times(6, 'rollout.restart')],
    'one event that stands for many': [deploy({ deployment_count: '30' })],
    'one release pushed again and again': [series(5, 1, () => deploy({ version: '2' }))],
  },
  quiet: {
    'four in an hour': [series(4, 1, () => deploy())],
    'five in an afternoon': [series(5, 60, () => deploy())],
    'five people with one each': [series(5, 1, (n) => deploy({}, { actor: `u${n}` }))],
    'one release to many services': [
      series(9, 1, (n) => deploy({ version: '2' }, { target: `s${n}` })),
    ],
    "a busy pipeline's ordinary hour": [
      times(8, 'deploy'),
      { frequency_tables: { 'cloud:deploy:dana': 900 } },
    ],
    'status updates': [times(9, 'deployment_status')],
    'listing deployments': [times(9, 'ListDeployments')],
  },
});
