import type { WorkflowClientInterceptor } from '@temporalio/client';
import { defaultPayloadConverter, type Headers } from '@temporalio/common';
import type { ActivityInterceptorsFactory } from '@temporalio/worker';
import { currentTraceId, inSpan, traceparent } from '../telemetry/trace';

function traced(headers: Headers): Headers {
  const parent = traceparent();
  return parent ? { ...headers, traceparent: defaultPayloadConverter.toPayload(parent) } : headers;
}

/** Hands the current trace to a workflow, which hands it to its activities. */
export const traceIntoWorkflows: WorkflowClientInterceptor = {
  startWithDetails: (input, next) => next({ ...input, headers: traced(input.headers) }),
  signal: (input, next) => next({ ...input, headers: traced(input.headers) }),
  startUpdateWithStart: (input, next) =>
    next({
      ...input,
      workflowStartHeaders: traced(input.workflowStartHeaders),
      updateHeaders: traced(input.updateHeaders),
    }),
};

export const traceActivities: ActivityInterceptorsFactory = ({ info }) => {
  let traceId: string | undefined;
  return {
    inbound: {
      execute: (input, next) => {
        const header = input.headers.traceparent;
        const attributes = {
          'temporal.workflow.type': info.workflowType,
          'temporal.workflow.id': info.workflowExecution?.workflowId,
          'temporal.activity.attempt': info.attempt,
        };
        const parent = header && defaultPayloadConverter.fromPayload<unknown>(header);
        const name = `activity ${info.activityType}`;
        return inSpan({ name, kind: 'consumer', parent, attributes }, () => {
          traceId = currentTraceId();
          return next(input);
        });
      },
    },
    // The worker reports a failed activity after its span has ended.
    outbound: { getLogAttributes: (attributes, next) => next({ ...attributes, traceId }) },
  };
};
