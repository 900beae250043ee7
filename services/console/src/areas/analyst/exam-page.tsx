import { type OwnExamRun, routes } from '@invigil/contracts';
import { Button, Stack } from '@mantine/core';
import { IconCircleCheck, IconClockPlay } from '@tabler/icons-react';
import { useAction, useRoute } from '../../api';
import { Empty, Failure, Loaded, PageHeader, useParam } from '../../ui';
import { clock, Countdown } from './countdown';
import { Finding } from './finding';
import { Investigation } from './investigation';
import { Verdict } from './verdict';

export default function ExamPage() {
  const params = { id: useParam('id') };
  const query = useRoute(
    routes.getOwnExamRun,
    { params },
    { enabled: params.id !== '', every: (run) => (run?.sitting ? 5000 : false) },
  );
  const { progress, sitting } = query.data ?? {};
  return (
    <>
      <PageHeader
        title={progress && sitting ? `Finding ${progress.ended + 1} of ${progress.total}` : 'Exam'}
        back={{ to: '/my-exams', label: 'My exams' }}
      >
        {sitting && <Countdown endsAt={query.dataUpdatedAt + sitting.secondsLeft * 1000} />}
      </PageHeader>
      <Loaded query={query}>
        {(run) =>
          sitting ? (
            <Stack key={sitting.brief.finding.id} gap="lg">
              <Finding finding={sitting.brief.finding} />
              <Investigation sitting={sitting} />
              <Verdict sitting={sitting} />
            </Stack>
          ) : (
            <Pause run={run} />
          )
        }
      </Loaded>
    </>
  );
}

function Pause({ run: { id, status, progress, timeLimitSeconds } }: { run: OwnExamRun }) {
  const begin = useAction(routes.beginOwnSitting);
  if (status === 'cancelled') return <Empty title="The examiner has cancelled this exam" />;
  if (progress.ended === progress.total) {
    return (
      <Empty title="You have finished" icon={IconCircleCheck}>
        Your examiner has the results. They are not shown here, since they would give the answers
        away.
      </Empty>
    );
  }
  return (
    <Empty title={`${progress.ended} of ${progress.total} done`} icon={IconClockPlay}>
      <Stack align="center">
        You have {clock(timeLimitSeconds)} minutes for each finding, and one that runs out of time
        counts as wrong. Its clock starts when you begin, and goes on if you leave the page.
        <Button loading={begin.isPending} onClick={() => begin.mutate({ params: { id } })}>
          Begin finding {progress.ended + 1}
        </Button>
        <Failure error={begin.error} />
      </Stack>
    </Empty>
  );
}
