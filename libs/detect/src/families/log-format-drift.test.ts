import { describeFamily, event, series } from '../fixtures/logs';

const stats = (metadata: object) => event('ingest_stats', metadata);
const OLD = { user: 'a', ip: 'b', path: 'c' };
const NEW = { u: 'a', addr: 'b', path: 'c' };

describeFamily('log-format-drift', {
  fires: {
    'a report with no figure': [event('SchemaMismatch')],
    'a report with a small figure': [event('parser_error', { unparsed_pct: 2 })],
    'a quoted percentage': [stats({ unparsed_rate: '5%' })],
    'a ratio': [stats({ unmatched_ratio: '0.4' })],
    'two counts': [stats({ parse_failures: 300, total_lines: 1000 })],
    'a fallen match rate': [stats({ match_rate: 0.6, baseline_match_rate: 0.99 })],
    'lost fields': [stats({ missing_fields: ['user'] })],
    'events whose fields change for good': [
      series(10, 1, (n) => event('request', n < 5 ? OLD : NEW)),
    ],
  },
  quiet: {
    'the odd bad line': [stats({ parse_failures: 4, total_lines: 1000 })],
    'a report of next to nothing': [event('parser_error', { unparsed_percent: 0.2 })],
    'a high threshold': [stats({ unparsed_percent_threshold: 20, unparsed_percent: 1 })],
    'no lines at all': [stats({ parse_failures: 0, total_lines: 0 })],
    'an added field': [
      series(10, 1, (n) => event('request', n < 5 ? OLD : { ...OLD, trace: 'd' })),
    ],
    'one odd record': [series(12, 1, (n) => event('request', n === 5 ? NEW : OLD))],
    'infrastructure drift': [event('terraform_drift_detected')],
  },
});
