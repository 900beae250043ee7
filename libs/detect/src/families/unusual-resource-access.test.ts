import { describeFamily, event, series } from '../fixtures/logs';

const read = (target: string, metadata = {}, actor = 'dana') =>
  event('read', metadata, { target, actor });
const uses = (target: string, count = 80, reads = 0) => ({
  relationships: { [`dana:${target}`]: { count } },
  frequency_tables: { 'cloud:read:dana': reads },
});
const SHOP = 'acme/projects/shop';

describeFamily('unusual-resource-access', {
  fires: {
    'anything read by a stranger': [read('wiki/home', {}, 'mallory')],
    "another team's project": [read('acme/projects/payroll'), uses(SHOP, 80, 500)],
    'a resource known only through the whole organisation': [
      read('acme/projects/x/vm/a'),
      uses('acme', 80, 500),
    ],
    'a first secret in a familiar project': [read(`${SHOP}/secrets/a`), uses(SHOP)],
    'a project visited only twice': [read(`${SHOP}/vm/a`), uses(SHOP, 2, 500)],
    'a relationship with a count of zero': [
      read('crm/x/leads'),
      { relationships: { 'dana:wiki': { count: 9 }, 'dana:crm/x/leads': { count: 0 } } },
    ],
    'a sweep of neighbours': [
      series(4, 1, (n) => read(`${SHOP}/databases/d${n}`)),
      uses(`${SHOP}/databases/main`),
    ],
    'a shell on a new host': [
      event('ssh_login', {}, { target: 'hosts/dc01' }),
      uses('hosts/web01'),
    ],
    'a first database for someone with no relationships': [read('database/orders')],
  },
  quiet: {
    'a known resource, however it is cased': [read('/Acme/Projects/Shop'), uses(SHOP, 1)],
    'a known ARN': [read('arn:aws:s3:::exports'), uses('arn:aws:s3:::exports')],
    'a part of a known resource': [read(`${SHOP}/buckets/b/logs/today`), uses(`${SHOP}/buckets/b`)],
    'a new replica beside a known database': [
      read(`${SHOP}/databases/replica`),
      uses(`${SHOP}/databases/main`),
    ],
    "usual work in one's own project": [read(`${SHOP}/secrets/a`), uses(SHOP, 80, 500)],
    'another repository of the same owner': [read('acme/docs'), uses('acme/site', 80, 500)],
    'an approved visit': [read('acme/projects/payroll', { ticket: 'OPS-4' }), uses(SHOP)],
    'making a new resource': [event('create', {}, { target: 'other/vm/a' }), uses(SHOP)],
    'a baseline that says nothing': [
      read('database/orders'),
      { known_entities: {}, frequency_tables: {} },
    ],
  },
});
