import type { GateRule, ProposalStatus } from '@invigil/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity()
export class RuleProposal {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') callId!: string;
  /** As it was proposed. What an admin made of it is in `policyVersion`. */
  @Column('json') rule!: GateRule;
  @Column('text') status!: ProposalStatus;
  @Column('uuid') proposedBy!: string;
  @Column('timestamptz') proposedAt!: Date;
  @Column('uuid', { nullable: true }) settledBy!: string | null;
  @Column('timestamptz', { nullable: true }) settledAt!: Date | null;
  @Column('integer', { nullable: true }) policyVersion!: number | null;
}
