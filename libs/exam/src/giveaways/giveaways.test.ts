import { createHash } from 'node:crypto';
import { describeWithReference } from '@invigil/test/repository';
import { stringify } from 'yaml';
import { referenceFiles, scenarioFrom, yamlFile } from '../fixtures/scenarios';
import { giveaways } from './giveaways';

const suiteOf = (sources: (string | Uint8Array)[]) =>
  sources.map((source, at) => ({
    path: `${at}.yaml`,
    file: yamlFile(source),
    scenario: scenarioFrom(source),
  }));

const source = (action: string, { finding = {}, expected = {}, ...parts } = {}) =>
  stringify({
    id: 'case',
    finding: { title: 'Large export', severity: 'high', ...finding },
    expected: { chain_action: action, ...expected },
    ...parts,
  });

const warningsOf = (sources: (string | Uint8Array)[]) =>
  giveaways(suiteOf(sources)).map(({ path, problem }) => ({ path, ...problem }));

/** Even scenarios are attacks. */
const alternating = (size: number, parts: (attack: boolean, at: number) => object) =>
  Array.from({ length: size }, (_, at) =>
    source(at % 2 ? 'resolved' : 'escalated', parts(at % 2 === 0, at)),
  );

const events = (count: number, fields = {}) =>
  Array.from({ length: count }, (_, at) => ({ id: `evt_${at}`, ...fields }));

describe('a title', () => {
  it.each([
    ['Benign export by the backup job', 'resolved'],
    ['Port scan (FALSE-POSITIVE)', 'resolved'],
    ['Restart during planned maintenance', 'resolved'],
    ['Odd upload, not malicious', 'resolved'],
    ['Odd upload: should not be escalated', 'resolved'],
    ['Attacker reads the vault', 'escalated'],
    ['Export that is not a false positive', 'escalated'],
    ['New key: escalate', 'escalated'],
  ])('"%s" gives away %s, and is a fair trap for the other answer', (title, action) => {
    const other = action === 'resolved' ? 'escalated' : 'resolved';
    expect(warningsOf([source(action, { finding: { title } })])).toMatchObject([
      { path: '0.yaml', severity: 'warning', code: 'giveaway_title', line: 3 },
    ]);
    expect(warningsOf([source(other, { finding: { title } })])).toEqual([]);
  });

  it.each([
    'Privilege escalation by the build role',
    'Attempt to escalate privileges',
    'Unauthorized API call',
    'Write to authorized_keys',
    'Scheduled task created',
    'Potentially malicious attachment',
    'Domain resolved to a new address',
  ])('"%s" says only what a detector saw', (title) => {
    expect(warningsOf([source('resolved', { finding: { title } })])).toEqual([]);
    expect(warningsOf([source('escalated', { finding: { title } })])).toEqual([]);
  });

  it('gives nothing away when twins share it', () => {
    expect(warningsOf(alternating(2, () => ({ finding: { title: 'Malicious URL' } })))).toEqual([]);
  });
});

describe('a required term', () => {
  const requiring = (terms: unknown, metadata = {}) =>
    source('escalated', { finding: { metadata }, expected: { reasoning_must_mention: terms } });

  it('is reported at its own line when the title holds it, in any case', () => {
    const text = requiring(['CHG-12', 'EXPORT']);
    expect(warningsOf([text])).toMatchObject([
      { code: 'giveaway_term', line: text.split('\n').indexOf('    - EXPORT') + 1 },
    ]);
  });

  it("is found at any depth of the finding's metadata, and in numbers", () => {
    const metadata = { peers: [{ city: 'Porto', port: 3389 }] };
    expect(warningsOf([requiring(['porto', '3389'], metadata)])).toHaveLength(2);
  });

  it('is fair when only a part hidden from candidates holds it', () => {
    expect(warningsOf([requiring('Porto', { ground_truth: 'Porto' })])).toEqual([]);
  });
});

describe('a visible field', () => {
  it.each([
    ["finding's severity", (attack) => ({ finding: { severity: attack ? 'high' : 'low' } })],
    [
      'metadata.ticket is given',
      (attack, at) => ({ finding: { metadata: attack ? {} : { ticket: at } } }),
    ],
    ['title is "odd"', (attack) => ({ finding: { title: attack ? 'Odd export' : 'Export' } })],
    ['number of events is', (attack, at) => ({ events: events(attack ? 30 + at : 1 + at) })],
    ["event's source", (attack) => ({ events: events(1, { source: attack ? 'aws' : 'okta' }) })],
    [
      "event's severity",
      (attack) => ({ events: events(1, { severity: attack ? 'warn' : 'info' }) }),
    ],
    ['connector tool', (attack) => ({ connector_tools: attack ? [] : [{ name: 'tickets' }] })],
    ['actor chain', (attack) => ({ actor_chain: attack ? [{ actor: 'ana' }] : [] })],
  ] satisfies [string, (attack: boolean, at: number) => object][])(
    'is reported once when it decides the answer: %s',
    (named, parts) => {
      const warnings = warningsOf(alternating(24, parts));
      expect(warnings).toMatchObject([
        { code: 'giveaway_field', message: expect.stringContaining(named) },
      ]);
      expect(warnings[0]?.message).toMatch(/gets 24 of the suite's 24 .* gets 12\./);
    },
  );

  it('is reported at the first file and line that show it', () => {
    const sources = alternating(24, (attack) => ({
      finding: { metadata: attack ? {} : { ['__proto__']: 'x' } },
    }));
    expect(warningsOf(sources)).toMatchObject([{ path: '1.yaml', line: 6 }]);
  });

  it('is reported when no one value decides, but each has its answer', () => {
    const sources = alternating(48, (_, at) => ({ finding: { detector: `family-${at % 6}` } }));
    expect(warningsOf(sources)).toMatchObject([
      { message: expect.stringContaining("only the finding's detector gets 48") },
    ]);
  });

  it('is reported when what decides is that every event has one value', () => {
    const sources = alternating(48, (attack, at) => ({
      events: [
        { id: 'evt_1', source: 'okta' },
        { id: 'evt_2', source: attack ? `app${at}` : 'okta' },
      ],
    }));
    expect(warningsOf(sources)).toMatchObject([
      { message: expect.stringContaining('source is always "okta"') },
    ]);
  });

  it.each([
    [10, 1],
    [30, 0],
  ])('that misleads in %i of 100 scenarios gets %i warnings', (misleading, warnings) => {
    const sources = alternating(100, (attack, at) => ({
      finding: { severity: attack === at >= misleading ? 'high' : 'low' },
    }));
    expect(warningsOf(sources)).toHaveLength(warnings);
  });

  it('is not blamed for what luck could do in a small suite', () => {
    const sources = alternating(6, (attack) => ({
      finding: { severity: attack ? 'high' : 'low' },
    }));
    expect(warningsOf(sources)).toEqual([]);
  });

  it('is not blamed for having another value in every scenario', () => {
    const sources = alternating(60, (_, at) => ({ finding: { metadata: { actor: `user${at}` } } }));
    expect(warningsOf(sources)).toEqual([]);
  });

  it('is not blamed in a suite that has one answer, or none', () => {
    const sources = (action: string) =>
      Array.from({ length: 30 }, (_, at) => source(action, { events: events(at) }));
    expect(warningsOf(sources('escalated'))).toEqual([]);
    expect(warningsOf(sources(''))).toEqual([]);
    expect(warningsOf([])).toEqual([]);
  });

  it('is blamed in at most 5% of suites whose answers are drawn by lot', () => {
    const lot = (sides: number, ...seed: unknown[]) =>
      createHash('sha256').update(seed.join()).digest().readUInt32BE() % sides;
    const files = suiteOf(
      alternating(12, (_, at) => ({
        finding: {
          metadata: Object.fromEntries([...'abcdefghijkl'].map((key) => [key, lot(2, key, at)])),
        },
        events: events(lot(9, at)),
      })),
    );
    const blamed = Array.from({ length: 200 }, (_, draw) =>
      files.map(({ scenario, ...file }, at) => {
        const action = lot(2, draw, at) ? ('resolved' as const) : ('escalated' as const);
        return { ...file, scenario: { ...scenario, key: { ...scenario.key, action } } };
      }),
    ).filter((suite) => giveaways(suite).length > 0);
    expect(blamed.length).toBeLessThanOrEqual(10);
  });
});

describeWithReference('the reference suite', () => {
  it('is warned that event severity predicts its answers', () => {
    expect(warningsOf(referenceFiles('mallcop'))).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining("event's severity") }),
    );
  });
});
