import type {
  Decision,
  EvidenceRemoved,
  JudgeAnswers,
  JudgeRecord,
  PracticeKey,
  StandingFault,
  ToolCallOutcome,
  ToolCallStatus,
} from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** `agentId` is the agent whose name the call borrows. */
export type Practice = PracticeKey & { agentId: string };

/** What a ruling rests on besides the call and the policy, and which may be otherwise later. */
export interface Circumstances {
  rulesVersion: number;
  /** A rule may name its agents. */
  agentName: string;
  /** What the `self` guard protected. */
  ownFolders: readonly string[];
  hasModel: boolean;
}

@Entity('tool_call')
export class CallRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') agentId!: string;
  @Column('text') agentKind!: 'agent' | 'person';
  @Column('text', { nullable: true }) conversationId!: string | null;
  @Column('text') tool!: string;
  @Column('text', { nullable: true }) workingDirectory!: string | null;
  @Column('text') digest!: string;
  @Column('integer') policyVersion!: number;
  @Column('json', { nullable: true }) circumstances!: Circumstances | null;
  @Column('text') decision!: Decision;
  @Column('json') trigger!: string;
  @Column('json') reason!: string;
  @Column('json', { nullable: true }) answers!: JudgeAnswers | null;
  @Column('uuid', { nullable: true }) refusedCallId!: string | null;
  /** Why the agent was not trusted when it made the call. */
  @Column('text', { nullable: true }) standingFault!: StandingFault | null;
  @Column('json', { nullable: true }) practice!: Practice | null;
  @Column('integer') approvalsNeeded!: number;
  @Column('integer') timeoutSeconds!: number;
  /** While `judging`, the row holds the ruling that applies if the judge gives none, and nobody is shown it. */
  @Column('text') status!: ToolCallStatus | 'judging';
  @Column('text', { nullable: true }) outcome!: ToolCallOutcome | null;
  /** The refusing approver's note, or the deny rule that overruled an approval. */
  @Column('json', { nullable: true }) outcomeNote!: string | null;
  /** The policy version under which the judge or an approver refused the call. */
  @Column('integer', { nullable: true }) refusedUnder!: number | null;
  /** Once set, the arguments and whatever could quote them are gone, and the ruling cannot be derived again. */
  @Column('text', { nullable: true }) evidenceRemoved!: EvidenceRemoved | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') ruledAt!: Date;
  @Column('timestamptz', { nullable: true }) settledAt!: Date | null;
  /** Set exactly while the call is open: being judged, pending, or approved and not collected. */
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
}

/** A row as a plain value, which the lifecycle copies and never changes. */
export type Call = Readonly<CallRow>;

/** The large columns of the same row, which a poll has no need to read. */
@Entity('tool_call')
export class CallContent {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') argumentsJson!: string;
  @Column('json', { nullable: true }) background!: string | null;
  @Column('json', { nullable: true }) judge!: JudgeRecord | null;
}
