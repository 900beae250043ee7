export { readReply, tryMove } from './attempts/move-jobs';
export {
  digestScenario,
  gradeEnded,
  openSitting,
  replayCalls,
  serveCalls,
} from './exams/sitting-jobs';
