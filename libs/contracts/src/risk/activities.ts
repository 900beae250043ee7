import type { Principle } from '../drills/vocabulary';

export type AssignmentStep = 'open' | 'due_soon' | 'overdue' | 'close';

export interface CampaignInput {
  assignmentId: string;
  /** What is still to do, in order, with its time in milliseconds since 1970. */
  timetable: { step: AssignmentStep; at: number }[];
  /** Whether there are later stages to unlock. */
  staged: boolean;
}

/** Each call handles one batch of people. `ended` means closed or cancelled. */
export type BatchOutcome = 'more' | 'done' | 'ended';

export interface CampaignActivities {
  takeStep(assignmentId: string, step: AssignmentStep): Promise<BatchOutcome>;
  unlockStages(assignmentId: string): Promise<BatchOutcome>;
}

export interface FollowUpInput {
  personId: string;
  attemptId: string;
  /** Given when the attempt passed a follow-up on this principle. */
  retestOf?: Principle;
}

export interface FollowUpActivities {
  assignFollowUp(personId: string, attemptId: string): Promise<void>;
  scheduleRetest(personId: string, attemptId: string, principle: Principle): Promise<void>;
}
