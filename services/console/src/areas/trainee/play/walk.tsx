import { routes, type WalkView } from '@invigil/contracts';
import { Card, Stack, Title, UnstyledButton } from '@mantine/core';
import { type MouseEvent, useEffect, useRef } from 'react';
import { StepMessages, Transcript, Words } from '../../../drills';
import { Failure } from '../../../ui';
import classes from './play.module.css';
import { useMove } from './use-move';

export function Walk({ id, view }: { id: string; view: WalkView }) {
  const choice = useMove(routes.chooseOption);
  const step = view.choices.length;
  const current = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step === 0) return;
    current.current?.focus({ preventScroll: true });
    current.current?.scrollIntoView();
  }, [step]);

  const choose = (optionId: string, { detail: clicks }: MouseEvent) => {
    // The second half of a double click could land on an option of the next question.
    if (clicks < 2) choice.make({ params: { id }, body: { optionId } });
  };
  return (
    <>
      {step > 0 && <Transcript view={view} />}
      <Stack ref={current} tabIndex={-1} className={classes.current}>
        <StepMessages view={view} step={step} />
        <Card>
          <Stack gap="xs" role="group" aria-labelledby="prompt">
            <Title id="prompt" order={2} size="h3" mb={4}>
              <Words>{view.prompt ?? ''}</Words>
            </Title>
            {view.options.map((option) => (
              <UnstyledButton
                key={option.id}
                className={classes.option}
                disabled={choice.isPending}
                onClick={(event) => choose(option.id, event)}
              >
                <Words>{option.text}</Words>
              </UnstyledButton>
            ))}
            <Failure error={choice.error} />
          </Stack>
        </Card>
      </Stack>
    </>
  );
}
