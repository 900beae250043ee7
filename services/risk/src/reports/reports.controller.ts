import {
  detectionRow,
  exerciseRow,
  type GroupProfile,
  questionRow,
  routes,
} from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { csvFile, everyPage } from '../csv';
import { ExerciseReports } from './exercise-reports';
import { RiskReports } from './risk-reports';

const FIGURE_COLUMNS = ['dimension', 'risk', 'evidence', 'people', 'attemptsWithKey'] as const;

@Controller()
export class ReportsController {
  constructor(
    private readonly risk: RiskReports,
    private readonly taken: ExerciseReports,
  ) {}

  @Handles(routes.getGroupReport)
  groups({ query }: Input<typeof routes.getGroupReport>) {
    return this.risk.groups(query);
  }

  @Handles(routes.exportGroupReport)
  async groupsCsv({ query }: Input<typeof routes.exportGroupReport>) {
    const groups = await everyPage((page) => this.risk.groups({ ...query, ...page }));
    const columns = ['groupId', 'name', 'members', ...FIGURE_COLUMNS] as const;
    return csvFile('groups', groups.flatMap(byDimension), columns);
  }

  @Handles(routes.getTrendReport)
  trend({ query }: Input<typeof routes.getTrendReport>) {
    return this.risk.trend(query);
  }

  @Handles(routes.exportTrendReport)
  async trendCsv({ query }: Input<typeof routes.exportTrendReport>) {
    const { points } = await this.risk.trend(query);
    return csvFile('trend', points.flatMap(byDimension), ['at', ...FIGURE_COLUMNS]);
  }

  @Handles(routes.getExerciseReport)
  exercises({ query }: Input<typeof routes.getExerciseReport>) {
    return this.taken.exercises(query);
  }

  @Handles(routes.exportExerciseReport)
  async exercisesCsv({ query }: Input<typeof routes.exportExerciseReport>) {
    const exercises = await everyPage((page) => this.taken.exercises({ ...query, ...page }));
    return csvFile('exercises', exercises, exerciseRow.keyof().options);
  }

  @Handles(routes.getQuestionReport)
  async questions({ params, query }: Input<typeof routes.getQuestionReport>) {
    return { items: await this.taken.questions(params.id, query), next: null };
  }

  @Handles(routes.exportQuestionReport)
  async questionsCsv({ params, query }: Input<typeof routes.exportQuestionReport>) {
    const questions = (await this.taken.questions(params.id, query)).map((row) => ({
      ...row,
      chosen: row.chosen?.map(({ option, count }) => `option ${option}: ${count}`).join('; '),
    }));
    return csvFile('questions', questions, questionRow.keyof().options);
  }

  @Handles(routes.getDetectionReport)
  detection({ query }: Input<typeof routes.getDetectionReport>) {
    return this.taken.detection(query);
  }

  @Handles(routes.exportDetectionReport)
  async detectionCsv({ query }: Input<typeof routes.exportDetectionReport>) {
    const people = await everyPage((page) => this.taken.detection({ ...query, ...page }));
    return csvFile('detection', people, detectionRow.keyof().options);
  }
}

/** A row for each figure, as a pivot table wants it. */
function byDimension<Row extends GroupProfile>(row: Row) {
  const figures = Object.entries({ overall: row.overall, ...row.channels, ...row.principles });
  return figures.map(([dimension, figure]) => ({ ...row, dimension, ...figure }));
}
