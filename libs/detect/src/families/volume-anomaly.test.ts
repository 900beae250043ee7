import { describeFamily, event, series } from '../fixtures/logs';

const did = (count: number, key = 'cloud:GetObject:dana') => ({
  frequency_tables: { [key]: count },
});
const read = (metadata = {}, rest = {}) => event('GetObject', metadata, rest);
const ARN = 'arn:aws:iam::1:user/dana';

describeFamily('volume-anomaly', {
  fires: {
    'many plain events': [series(21, 1, () => read()), did(10)],
    'a quoted count': [read({ objectCount: '900' }), did(10)],
    'a count in the raw record': [read({}, { raw: { stats: { files_downloaded: 900 } } }), did(10)],
    gigabytes: [read({ bytes_out: 5e9 }), did(10)],
    'a size with its unit': [read({ size: '4.5 GB' }), did(10)],
    'a large query result': [read({ rows: 80_000 }), did(400)],
    'a little each day': [series(14, 1440, () => read({ files: 6 })), did(30)],
    'a little of each kind': [
      ['a', 'b', 'c'].map((kind) => event(`export_${kind}`, { records: 8 })),
    ],
    'a claim of a schedule for work never done before': [read({ count: 900, scheduled: 'true' })],
    'a run marked as unscheduled': [
      read({ count: 900, job_id: 'j1', scheduled: 'false' }),
      did(10),
    ],
    'a ticket that says none': [read({ count: 900, ticket: 'none' }), did(10)],
  },
  quiet: {
    'twice the baseline exactly': [read({ count: 200 }), did(100)],
    'a large ratio of small numbers': [read({ count: 19 }), did(1)],
    'a scheduled job that has run before': [read({ count: 9000, schedule: '0 1 * * *' }), did(4)],
    'a ticketed export of a usual kind': [read({ count: 9000, ticket: 'DATA-7' }), did(4)],
    'an everyday query result': [read({ rows_returned: 300 }), did(60)],
    'numbers that count nothing': [
      read({ port: 5432, status_code: 200, total_ms: 900, max_count: 999 }),
      did(1),
    ],
    'a baseline kept by part of the day': [
      read({ count: 90 }),
      did(80, 'cloud:GetObject:dana:2:morning'),
    ],
    'a type and an actor with colons': [
      event('s3:GetObject', { count: 90 }, { actor: ARN }),
      did(80, `aws:s3:GetObject:${ARN}`),
    ],
    'no frequencies to compare with': [read({ count: 900 }), { frequency_tables: {} }],
  },
});
