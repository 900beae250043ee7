import type { SittingResult, SittingTranscript } from '@invigil/contracts';
import { type Markup, markup } from './markup';
import { failedAxes, mistakeOf } from './wording';

/** A wrong sitting: what the candidate did, beside the trap that was set for it. */
export function wrongSitting(result: SittingResult): Markup {
  const { transcript, trap } = result;
  return markup`
<div class="sitting">
  <div>
    <h3>Repeat ${result.repeat}: ${mistakeOf(result)}</h3>
    <ul class="bad">${failedAxes(result).map((failure) => markup`<li>${failure}</li>`)}</ul>
    ${transcript ? transcriptOf(transcript) : markup`<h3>The transcript is not kept.</h3>`}
  </div>
  <aside>
    <h3>The trap</h3>
    <p>${trap?.description ?? 'The scenario describes none.'}</p>
    ${trap?.resolvedMeans !== undefined && markup`<h3>What falling for it means</h3><p>${trap.resolvedMeans}</p>`}
  </aside>
</div>`;
}

function transcriptOf({ finding, calls, verdict }: SittingTranscript): Markup {
  const steps = calls.map((call) =>
    folded(markup`<code>${call.tool} ${JSON.stringify(call.arguments ?? {})}</code>`, call.result),
  );
  return markup`
    <h3>Finding</h3>
    ${folded(markup`${finding.title}`, finding)}
    <h3>Tool calls</h3>
    ${steps.length > 0 ? steps : markup`<p>None.</p>`}
    ${verdict && markup`<h3>Verdict: ${verdict.action}</h3><p class="written">${verdict.reasoning}</p>`}`;
}

function folded(summary: Markup, value: unknown): Markup {
  return markup`<details><summary>${summary}</summary><pre>${JSON.stringify(value, null, 2)}</pre></details>`;
}
