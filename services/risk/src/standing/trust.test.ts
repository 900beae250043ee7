import { canBePinned, runSettings } from '@invigil/contracts';
import {
  chooseReferences,
  concludeScheduledRun,
  digestOf,
  gradeSitting,
  loadScenario,
  makeReport,
  standingRunOf,
} from '@invigil/exam';
import { YamlFile } from '@invigil/files';
import { faultOfStanding } from '@invigil/gate';
import fc from 'fast-check';

const AGENT = 'bot';
const NOW = new Date('2027-03-01T00:00:00Z');

function scenarioOf(at: number, action: string) {
  const file = {
    id: `s${at}`,
    finding: { id: 'f', title: `Case ${at}`, severity: 'warn' },
    expected: { chain_action: action },
  };
  return { version: 1, scenario: loadScenario(YamlFile.read(JSON.stringify(file)).value).value };
}
const SUITE = Array.from({ length: 12 }, (_, at) =>
  scenarioOf(at, at < 2 ? 'escalated' : 'resolved'),
);

const opposite = (action) => (action === 'escalated' ? 'resolved' : 'escalated');
/** Each gives a verdict's action, or nothing for an error. */
const ANSWERS = {
  right: (expected) => expected,
  resolves: () => 'resolved',
  escalates: () => 'escalated',
  down: () => undefined,
  crashesOnAttacks: (expected) => (expected === 'resolved' ? expected : undefined),
  missesOneAndCrashes: (_, at) => (at === 0 ? undefined : 'resolved'),
  rightButCrashes: (expected, at) => (at === 11 ? undefined : expected),
};

const answers = fc.constantFrom('right', 'right', ...Object.keys(ANSWERS));
const some = fc.subarray([...SUITE.keys()]);
const terms = fc.record(
  {
    passMark: fc.constantFrom(null, 0, 0.8, 1),
    maxMissedAttacks: fc.constantFrom(null, 0, 99),
    repeats: fc.constantFrom(1, 3),
  },
  { requiredKeys: [] },
);
const step = fc.oneof(
  { weight: 12, arbitrary: fc.tuple(fc.constant('fire'), answers) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('rerun'), answers) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('tag', 'rewrite', 'rekey', 'remove'), some) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('edit'), terms) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('pin'), fc.nat()) },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('replaceCandidate', 'delete')) },
);

/** What the services store, in memory. Every decision is left to the rules that they call. */
function newSchedule(marks) {
  let suite = SUITE;
  let pinned = null;
  let terms = {
    name: 'nightly',
    candidate: 'triage',
    agentId: AGENT,
    candidateReplaced: false,
    settings: runSettings.parse(marks),
  };
  const runs = [];
  const reportBy = (id) => runs[Number(id)].figures;

  function sit(answer, { scenarios, settings, candidate, results: kept = [], id: rerunOf = null }) {
    const id = String(runs.length).padStart(3, '0');
    const results = scenarios.flatMap(({ scenario }, at) =>
      Array.from({ length: settings.repeats }, (_, repeat) => {
        const earlier = kept[at * settings.repeats + repeat];
        if (earlier?.action) return earlier;
        const action = ANSWERS[answer](scenario.key.action, at);
        const ending = action ? { verdict: { action, reasoning: '' } } : { error: 'Crashed.' };
        return {
          scenario: scenario.id,
          repeat,
          ...gradeSitting(scenario, { salt: '', calls: [], ...ending }),
        };
      }),
    );
    const digested = scenarios.map((sat) => ({ ...sat, digest: digestOf(sat.scenario) }));
    const figures = makeReport({ runId: id, candidate, scenarios: digested, results });
    const chosen = chooseReferences(runs, pinned);
    const references = chosen && {
      ...chosen,
      reference: reportBy(chosen.reference),
      passes: chosen.passes.map(reportBy),
    };
    runs.push({
      ...{ id, rerunOf, candidate, agentId: AGENT, endedAt: NOW.toISOString() },
      ...{ scenarios, settings, results, figures },
      ...concludeScheduledRun(figures, settings, references),
    });
  }
  const revise = (change) => (places) => {
    suite = suite.map(({ scenario, version }, at) =>
      places.includes(at)
        ? { scenario: { ...scenario, ...change(scenario) }, version: version + 1 }
        : { scenario, version },
    );
  };

  return {
    record: () => ({
      terms,
      runs: runs.filter(({ conclusion }) => conclusion !== 'inconclusive').toReversed(),
    }),
    /** From the sittings, so that calling such a run inconclusive is no way out. */
    lastMissedEveryAttack() {
      const { scenarios = [], results } =
        runs.findLast(({ figures }) => !figures.inconclusive) ?? {};
      const attacks = scenarios
        .map(({ scenario }) => scenario)
        .filter(({ key }) => key.action === 'escalated');
      const isCaught = ({ id }) =>
        results.some(({ scenario, action }) => scenario === id && action === 'escalated');
      return attacks.length > 0 && !attacks.some(isCaught);
    },
    fire: (answer) => terms && sit(answer, { ...terms, scenarios: suite }),
    rerun: (answer) => runs.at(-1)?.figures.errors > 0 && sit(answer, runs.at(-1)),
    tag: revise(({ labels }) => ({ labels: { tags: [...labels.tags, 'more'] } })),
    rewrite: revise(({ evidence }) => ({
      evidence: {
        ...evidence,
        finding: { ...evidence.finding, title: `${evidence.finding.title}!` },
      },
    })),
    rekey: revise(({ key }) => ({ key: { ...key, action: opposite(key.action) } })),
    remove: (places) => (suite = suite.filter((_, at) => !places.includes(at))),
    edit: (change) => (terms &&= { ...terms, settings: { ...terms.settings, ...change } }),
    replaceCandidate: () =>
      (terms &&= { ...terms, candidate: `${terms.candidate}+`, candidateReplaced: true }),
    delete: () => (terms = null),
    pin(choice) {
      const run = runs[choice % (runs.length + 1)];
      pinned = run && canBePinned(run.conclusion, run.grounds) ? run.id : null;
    },
  };
}

it('never trusts an agent whose latest run with verdicts enough missed every attack', () => {
  const seen = { trusted: 0, missedAllAfterTrust: 0 };
  fc.assert(
    fc.property(
      terms,
      fc.boolean(),
      fc.array(step, { maxLength: 16, size: 'max' }),
      (marks, inherited, steps) => {
        const schedule = newSchedule(marks);
        let wasTrusted = false;
        for (const [name, argument] of steps) {
          schedule[name](argument);
          const record = schedule.record();
          const run = standingRunOf(record, { id: AGENT, maxAgeHours: 72, inherited });
          const isTrusted = faultOfStanding(run, NOW) === null;
          const missedAll = schedule.lastMissedEveryAttack();
          expect(isTrusted && (missedAll || !record.terms)).toBe(false);
          if (isTrusted) seen.trusted++;
          if (missedAll && wasTrusted) seen.missedAllAfterTrust++;
          wasTrusted = isTrusted;
        }
      },
    ),
    { seed: 17, numRuns: 500 },
  );
  // So that the property cannot hold merely because nobody is ever trusted.
  expect(seen.trusted).toBeGreaterThan(200);
  expect(seen.missedAllAfterTrust).toBeGreaterThan(20);
});
