import { routes } from '@invigil/contracts';
import { Badge, Box, Button, Card, Group, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { invigil, type ItemOf, useList, useRoute } from '../../../api';
import { Words } from '../../../drills';
import { Empty, GroupFilter, Loaded, PageHeader, useFilter, useParam } from '../../../ui';
import { useVersion, VersionFilter } from '../library/version-filter';
import { counted, CsvButton, percent, Rate } from '../parts';
import { type Question, findQuestion } from './find-question';

type Row = ItemOf<typeof routes.getQuestionReport>;

export default function QuestionsPage() {
  const params = { id: useParam('id') };
  const query = { groupId: useFilter('group')[0], version: useVersion() };
  const report = useList(routes.getQuestionReport, { params, query }, { all: true });
  const latest = useRoute(routes.getContent, { params }).data;
  const version = query.version ?? report.data?.[0]?.version;
  const answered = useRoute(
    routes.getContent,
    { params, query: { version } },
    { enabled: !!report.data },
  );
  return (
    <>
      <PageHeader
        title={latest?.title ?? 'Exercise'}
        description="How each question was answered, hardest first."
        back={{ to: '/programme/exercises', label: 'Exercise results' }}
      >
        {latest && <VersionFilter latest={latest.version} shown={version} />}
        <GroupFilter />
        <CsvButton
          name="questions"
          read={() => invigil.call(routes.exportQuestionReport, { params, query })}
        />
        <Button component={Link} to={`/library/${params.id}`} variant="default">
          Preview
        </Button>
      </PageHeader>
      <Loaded query={report}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title="No answers to show">
              Nobody here has answered this version, or it is a conversation, which has no
              questions.
            </Empty>
          ) : (
            <Loaded query={answered}>
              {({ document }) => (
                <Stack>
                  {rows.map((row) => (
                    <Answers
                      key={row.questionId}
                      row={row}
                      question={findQuestion(document, row.questionId)}
                    />
                  ))}
                </Stack>
              )}
            </Loaded>
          )
        }
      </Loaded>
    </>
  );
}

function Answers({
  row: { correctRate, answers, chosen },
  question,
}: {
  row: Row;
  question: Question;
}) {
  const countOf = (position: number) =>
    chosen?.find(({ option }) => option === position)?.count ?? 0;
  return (
    <Card component="article">
      <Group justify="space-between" align="start" gap="xs">
        <Text fw={600} flex="1 1 18rem">
          <Words>{question.text}</Words>
        </Text>
        <Badge size="lg" color={correctRate !== null && correctRate < 0.6 ? 'orange' : 'gray'}>
          {correctRate === null
            ? 'Withheld: under five people'
            : `${percent(correctRate)} right of ${counted(answers, 'answer')}`}
        </Badge>
      </Group>
      {chosen &&
        question.options.map(({ text, note }, position) => (
          <Group key={position} mt="sm" gap="4px 12px">
            <Text size="sm" flex="1 1 18rem">
              <Words>{text}</Words>
            </Text>
            <Box w={72}>{note && <Badge variant="default">{note}</Badge>}</Box>
            <Rate share={countOf(position) / answers} />
          </Group>
        ))}
    </Card>
  );
}
