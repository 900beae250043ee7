import type { Headers, WorkflowInterceptorsFactory } from '@temporalio/workflow';

/** What a workflow does joins the trace of whatever last started, signalled or updated it. */
export const interceptors: WorkflowInterceptorsFactory = () => {
  let cause: Headers = {};

  const remember = <Input extends { headers: Headers }, Result>(
    input: Input,
    next: (input: Input) => Result,
  ) => {
    const { traceparent } = input.headers;
    if (traceparent) cause = { traceparent };
    return next(input);
  };
  const handOn = <Input extends { headers: Headers }, Result>(
    input: Input,
    next: (input: Input) => Result,
  ) => next({ ...input, headers: { ...input.headers, ...cause } });

  return {
    inbound: [{ execute: remember, handleSignal: remember, handleUpdate: remember }],
    outbound: [
      {
        scheduleActivity: handOn,
        scheduleLocalActivity: handOn,
        startChildWorkflowExecution: handOn,
        continueAsNew: handOn,
      },
    ],
  };
};
