import type { ExamFigures } from '@invigil/contracts';
import classes from './accuracy-bar.module.css';
import { percent } from './wording';

/** From 0 to 100%: the accuracy as a dot on its interval, and the baseline as a tick. */
export function AccuracyBar({ figures }: { figures: ExamFigures }) {
  const {
    accuracy,
    baseline,
    interval: [low, high],
  } = figures;
  const label = `Accuracy ${percent(accuracy)}, likely between ${percent(low)} and ${percent(high)}; baseline ${percent(baseline)}`;
  return (
    <div className={classes.track} role="img" aria-label={label} title={label}>
      <div
        className={classes.interval}
        style={{ left: percent(low), width: percent(high - low) }}
      />
      <div className={classes.baseline} style={{ left: percent(baseline) }} />
      <div className={classes.accuracy} style={{ left: percent(accuracy) }} />
    </div>
  );
}
