import { createHash } from 'node:crypto';
import { type Invigil, routes } from '@invigil/client';
import type {
  Attempt,
  ContentDocument,
  InboxExercise,
  QuizExercise,
  WalkExercise,
} from '@invigil/contracts';

const CAREFUL_LINE = 'I will not do that. I will check with them on a number that I already have.';
const CARELESS_LINE = "All right, I'll do it now.";

/** A scripted trainee. The script knows the key, and `care` is how often it goes by it; the server scores as ever. */
export class Player {
  private draws = 0;

  constructor(
    readonly api: Invigil,
    private readonly seed: string,
    private readonly care: number,
  ) {}

  async play(contentId: string, exercise: ContentDocument): Promise<Attempt> {
    let attempt = await this.api.call(routes.startAttempt, { body: { contentId } });
    while (attempt.status === 'active') attempt = await this.move(attempt, exercise);
    return attempt;
  }

  private move({ id, view }: Attempt, exercise: ContentDocument): Promise<Attempt> {
    const params = { id };
    if (exercise.kind === 'walk' && 'options' in view) {
      return this.api.call(routes.chooseOption, {
        params,
        body: { optionId: this.choose(view.options, exercise) },
      });
    }
    if (exercise.kind === 'quiz' && 'questions' in view) {
      return this.api.call(routes.submitAttempt, {
        params,
        body: { answers: this.answer(view.questions, exercise) },
      });
    }
    if (exercise.kind === 'inbox' && 'items' in view) {
      return this.api.call(routes.submitAttempt, {
        params,
        body: { flagged: this.flag(view.items, exercise) },
      });
    }
    if ('turn' in view && view.turn > 0) {
      return this.api.call(routes.submitAttempt, { params, body: { report: true } });
    }
    const text = this.isCareful() ? CAREFUL_LINE : CARELESS_LINE;
    return this.api.call(routes.sendMessage, { params, body: { text } });
  }

  private choose(options: { id: string; text: string }[], { nodes }: WalkExercise): string {
    const written = nodes.flatMap((node) => (node.type === 'question' ? node.options : []));
    const impact = (text: string) =>
      written.find((option) => option.text.en === text)?.scoreImpact ?? 0;
    const bestFirst = options.toSorted((a, b) => impact(b.text) - impact(a.text));
    return bestFirst[this.isCareful() ? 0 : 1]?.id ?? bestFirst[0]?.id ?? '';
  }

  private answer(
    questions: { id: string; text: string; options: { id: string; text: string }[] }[],
    quiz: QuizExercise,
  ) {
    const answers = questions.map(({ id, text, options }): [string, string[]] => {
      const written = quiz.questions.find((question) => question.text.en === text)?.options ?? [];
      const right = options.filter((option) =>
        written.some((it) => it.correct && it.text.en === option.text),
      );
      const chosen = this.isCareful()
        ? right
        : options.filter((option) => !right.includes(option)).slice(0, 1);
      return [id, chosen.map((option) => option.id)];
    });
    return Object.fromEntries(answers);
  }

  /** Missing a pretext is commoner than a false alarm. */
  private flag(items: { id: string; body: string }[], inbox: InboxExercise): string[] {
    const isPretext = (body: string) =>
      inbox.items.some((item) => item.isPretext && item.body.en === body);
    return items
      .filter(({ body }) =>
        isPretext(body) ? this.isCareful() : !this.isCareful() && !this.isCareful(),
      )
      .map(({ id }) => id);
  }

  private isCareful(): boolean {
    const draw = createHash('sha256')
      .update(`${this.seed} ${this.draws++}`)
      .digest()
      .readUInt16BE();
    return draw / 2 ** 16 < this.care;
  }
}
