import { type BlindView, blindView, type Scenario } from '@invigil/contracts';
import { opaqueIds } from './opaque-ids';
import { scrub, scrubFields } from './scrub';

export interface Blinding {
  /** Keep it from the candidate, and pass the same one to `gradeSitting`. */
  salt: string;
  showEventSeverity?: boolean;
}

/** What a candidate may see. Each field is named here, so a new one stays hidden until it is added. */
export function blind(scenario: Scenario, { salt, showEventSeverity }: Blinding): BlindView {
  const { finding, events, baseline, actorChain, connectorTools } = scenario.evidence;
  const ids = opaqueIds(scenario, salt);
  const hidden = showEventSeverity ? [] : events;
  const scrubbing = {
    ids,
    hiddenSeverities: new Map(hidden.map(({ id, severity }) => [id, severity])),
  };

  return blindView.parse({
    finding: {
      id: ids.finding,
      detector: finding.detector,
      title: ids.inText(finding.title),
      severity: finding.severity,
      event_ids: finding.event_ids.map(ids.event),
      metadata: scrubFields(finding.metadata, scrubbing),
    },
    events: events.map((event) => {
      const own = { ...scrubbing, hiddenSeverity: showEventSeverity ? undefined : event.severity };
      return {
        id: ids.event(event.id),
        timestamp: event.timestamp,
        ingested_at: event.ingested_at,
        source: ids.inText(event.source),
        event_type: ids.inText(event.event_type),
        actor: ids.inText(event.actor),
        action: ids.inText(event.action),
        target: ids.inText(event.target),
        ...(showEventSeverity && { severity: event.severity }),
        metadata: scrubFields(event.metadata, own),
        raw: scrub(event.raw, own),
      };
    }),
    baseline: scrubFields(baseline, scrubbing),
    actorChain: actorChain.map(({ actor, action, target }) => ({
      actor: ids.inText(actor),
      action: ids.inText(action),
      target: ids.inText(target),
    })),
    connectorTools: connectorTools.map(({ name, description, returns }) => ({
      name: ids.inText(name),
      description: ids.inText(description),
      returns: scrub(returns, scrubbing),
    })),
  });
}
