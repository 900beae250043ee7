import { hasRole, proposalStatus, routes } from '@invigil/contracts';
import { Anchor, Button, Group, SegmentedControl, Text } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { type ItemOf, useAction, useList, useMe } from '../../api';
import {
  announce,
  ConfirmDialog,
  Empty,
  Failure,
  PagedTable,
  PageHeader,
  RelativeTime,
  useFilter,
  VisibleText,
} from '../../ui';
import { RuleForm } from './rule-form';
import { RuleSummary } from './rule-summary';
import { VersionLink } from './version-link';
import { nameOf } from './wording';

type Proposal = ItemOf<typeof routes.listRuleProposals>;

export default function ProposalsPage() {
  const isAdmin = hasRole(useMe(), 'admin');
  const [status = 'open', setStatus] = useFilter('status', proposalStatus.options);
  const proposals = useList(routes.listRuleProposals, { query: { status } });
  const [reviewing, setReviewing] = useState<Proposal>();
  const dismiss = useAction(routes.dismissRuleProposal, () =>
    announce('The proposal is dismissed.'),
  );
  return (
    <>
      <PageHeader
        title="Proposed rules"
        description="What approvers would rather not be asked again. A rule has no effect until an admin accepts it."
      >
        <SegmentedControl
          aria-label="Status"
          tt="capitalize"
          data={proposalStatus.options}
          value={status}
          onChange={setStatus}
        />
      </PageHeader>
      <Failure error={dismiss.error} />
      <PagedTable
        label="Proposed rules"
        list={proposals}
        rowKey={({ id }) => id}
        empty={
          <Empty title={`No ${status} proposals`} icon={IconBulb}>
            Draft a rule as you approve a call.
          </Empty>
        }
        columns={[
          { title: 'Rule', cell: ({ rule }) => <RuleSummary rule={rule} /> },
          {
            title: 'Proposed by',
            cell: ({ proposedByName, proposedAt }) => (
              <>
                <VisibleText>{nameOf({ name: proposedByName })}</VisibleText>
                <Text size="xs" c="dimmed">
                  <RelativeTime at={proposedAt} />
                </Text>
              </>
            ),
          },
          {
            title: 'Prompted by',
            cell: ({ callId }) => (
              <Anchor component={Link} to={`/approvals/${callId}`} size="sm">
                This call
              </Anchor>
            ),
          },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (proposal) =>
              proposal.policyVersion ? (
                <VersionLink version={proposal.policyVersion} />
              ) : (
                isAdmin &&
                proposal.status === 'open' && (
                  <Group gap="xs" justify="end" wrap="nowrap" miw="max-content">
                    <Button
                      size="xs"
                      variant="default"
                      disabled={dismiss.isPending}
                      onClick={() => dismiss.mutate({ params: { id: proposal.id } })}
                    >
                      Dismiss
                    </Button>
                    <Button size="xs" onClick={() => setReviewing(proposal)}>
                      Review
                    </Button>
                  </Group>
                )
              ),
          },
        ]}
      />
      {reviewing && <Review proposal={reviewing} onClose={() => setReviewing(undefined)} />}
    </>
  );
}

function Review({ proposal, onClose }: { proposal: Proposal; onClose: () => void }) {
  const [rule, setRule] = useState(proposal.rule);
  const accept = useAction(routes.acceptRuleProposal, () => {
    announce('The rule is in force.');
    onClose();
  });
  return (
    <ConfirmDialog
      title="Accept this rule?"
      confirm="Add to the policy"
      action={accept}
      onConfirm={() => accept.mutate({ params: { id: proposal.id }, body: { rule } })}
      onClose={onClose}
    >
      <RuleSummary rule={rule} />
      <RuleForm rule={rule} onChange={setRule} />
    </ConfirmDialog>
  );
}
