import { type Verification, verifyResults } from '@invigil/client';
import type { Command } from 'commander';
import { EXIT } from './command-error';
import { connect } from './connect';
import { count, show, table } from './terminal';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('derive every attempt, sitting and ruling again; exit 1 if one differs')
    .option('--json', 'print one JSON document, which also lists what could not be derived')
    .action(async (options: { json?: boolean }) => {
      const verification = await verifyResults(connect());
      show(verification, options, inWords);
      if (!verification.ok) process.exitCode = EXIT.fellShort;
    });
}

function inWords({ ok, counts, records }: Verification): string {
  const summary = table([
    ['', 'CONFIRMED', 'DIFFER', 'EVIDENCE REMOVED', 'OTHER VERSION'],
    ...counts.map((it) => [
      `${it.kind}s`,
      it.confirmed,
      it.differs,
      it.evidenceRemoved,
      it.otherVersion,
    ]),
  ]);
  if (ok) return `${summary}\n\nNo stored result differs from its evidence.`;
  const total = counts.reduce((sum, { differs }) => sum + differs, 0);
  const listed = records.differs.length < total ? `; the first ${records.differs.length}` : '';
  const differing = table(records.differs.map(({ kind, id, detail }) => [kind, id, detail]));
  return `${summary}\n\n${count(total, 'result')} not borne out by the evidence${listed}:\n${differing}`;
}
