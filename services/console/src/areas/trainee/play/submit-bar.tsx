import { routes, type Submission } from '@invigil/contracts';
import { Button, Card, Group, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { messages } from '../../../language';
import { ConfirmDialog, Failure } from '../../../ui';
import classes from './play.module.css';
import { useMove } from './use-move';

const useText = messages({
  en: { submit: 'Submit', title: 'Submit now?', anyway: 'Submit anyway' },
  id: { submit: 'Kumpulkan', title: 'Kumpulkan sekarang?', anyway: 'Tetap kumpulkan' },
});

interface Props {
  id: string;
  body: Submission;
  done: number;
  total: number;
  /** How far the trainee is, in words. */
  label: string;
  /** What becomes of the rest, if they submit before they are done. */
  warning: string;
}

export function SubmitBar({ id, body, done, total, label, warning }: Props) {
  const text = useText();
  const [isAsking, asking] = useDisclosure();
  const submission = useMove(routes.submitAttempt);
  const submit = () => submission.make({ params: { id }, body });
  return (
    <Card padding="sm" shadow="sm" className={classes.footer}>
      <Stack gap="xs">
        {!isAsking && <Failure error={submission.error} />}
        <Group wrap="nowrap">
          <Stack gap={4} flex={1}>
            <Text size="sm" fw={500} role="status">
              {label}
            </Text>
            <Progress aria-hidden size="sm" color="brand.6" value={(100 * done) / total} />
          </Stack>
          <Button
            variant={done < total ? 'default' : 'filled'}
            loading={submission.isPending}
            onClick={done < total ? asking.open : submit}
          >
            {text.submit}
          </Button>
        </Group>
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title={text.title}
          confirm={text.anyway}
          action={submission}
          onConfirm={submit}
          onClose={asking.close}
        >
          <Text>{warning}</Text>
        </ConfirmDialog>
      )}
    </Card>
  );
}
