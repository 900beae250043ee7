import { type ExamRun, routes } from '@invigil/contracts';
import { Alert, Anchor, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Link, useNavigate } from '@tanstack/react-router';
import { useAction } from '../../api';
import { ConfirmDialog, VisibleText } from '../../ui';

export function RegradeButton({ id }: { id: string }) {
  const navigate = useNavigate();
  const [isAsking, asking] = useDisclosure();
  const regrade = useAction(routes.regradeExamRun, (next) => {
    asking.close();
    return navigate({ to: `/exams/runs/${next.id}` });
  });
  return (
    <>
      <Button variant="default" onClick={asking.open}>
        Regrade
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Regrade this run?"
          confirm="Make the new run"
          action={regrade}
          onConfirm={() => regrade.mutate({ params: { id } })}
          onClose={asking.close}
        >
          <Text size="sm">
            Its transcripts are graded by each scenario's latest key, as a new run. This one stays
            as it is.
          </Text>
        </ConfirmDialog>
      )}
    </>
  );
}

export function Regraded({ regrade }: { regrade: NonNullable<ExamRun['regrade']> }) {
  const { of, corrected, refused } = regrade;
  const scenarios =
    corrected.length === 1 ? '1 scenario was' : `${corrected.length} scenarios were`;
  return (
    <Alert
      role="note"
      color={refused.length > 0 ? 'yellow' : 'blue'}
      title={`${scenarios} graded by a newer key`}
    >
      {refused.map(({ scenario, reason }) => (
        <Text key={scenario} size="sm">
          <VisibleText>{scenario}</VisibleText> keeps its old key: {reason}.
        </Text>
      ))}
      <Anchor component={Link} to={`/exams/runs/${of}`} size="sm">
        The run as it was first graded
      </Anchor>
    </Alert>
  );
}
