import type { LocalizedText } from '@invigil/contracts';
import { localized, paragraphs } from './localized';
import type { Fields, Part } from './part';

/** The names that authors give to each role of a text. */
const NAMES = {
  from: [
    'from',
    'sender',
    'caller',
    'speaker',
    'author',
    'from_name',
    'sender_name',
    'caller_name',
  ],
  subject: ['subject', 'title', 'headline'],
  prompt: ['text', 'question', 'prompt', 'label'],
  body: [
    'body',
    'message',
    'transcript',
    'info',
    'description',
    'narration',
    'scenario',
    'context',
  ],
  // These would give the answer away, so they wait for the review.
  explanation: [
    ...['explanation', 'feedback', 'rationale', 'lesson', 'lessons', 'takeaway', 'debrief'],
    ...['red_flags', 'red_flag', 'cues', 'cue', 'indicators', 'hint', 'hints'],
    ...['answer', 'correct_answer', 'correct_option', 'correct_action', 'solution'],
  ],
};
type Role = keyof typeof NAMES;

const LABELS = new Map([['attachment', { en: 'Attachment', id: 'Lampiran' }]]);

/** The texts of a node, question or option. They are taken by role, and `rest` loses none. */
export class Wording {
  private readonly en: Fields;
  private readonly id: Fields;

  constructor(private readonly part: Part) {
    ({ en: this.en, id: this.id } = part.fields([...Object.values(NAMES).flat(), 'attachment']));
  }

  take(...roles: Role[]): LocalizedText | null {
    const names = this.names().filter((name) => roles.some((role) => NAMES[role].includes(name)));
    const all = (fields: Fields) => names.flatMap((name) => fields.get(name) ?? []).join('\n\n');
    // Languages that share no name call the same text differently, say `body` and `text`.
    const text = names.some((name) => this.en.has(name) && this.id.has(name))
      ? paragraphs(names.map((name) => this.named(name)))
      : localized(all(this.en), all(this.id));
    for (const name of names) {
      this.en.delete(name);
      this.id.delete(name);
    }
    return text;
  }

  /** The texts in `roles`, then every field not yet taken, each under its name. */
  rest(...roles: Role[]): LocalizedText | null {
    return paragraphs([this.take(...roles), ...this.names().map((name) => this.labelled(name))]);
  }

  private labelled(name: string): LocalizedText | null {
    const known = LABELS.get(name);
    if (!known) {
      const message = `"${name}" is not a usual field. Its text is shown under that name.`;
      this.part.warn(
        'unusual_field',
        [this.en.has(name) ? 'content_en' : 'content_id', name],
        message,
      );
    }
    const plain = name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
    const label = known ?? { en: plain, id: plain };
    const text = this.named(name);
    return text && { en: `${label.en}: ${text.en}`, id: `${label.id}: ${text.id}` };
  }

  private named(name: string): LocalizedText | null {
    return localized(this.en.get(name), this.id.get(name));
  }

  private names(): string[] {
    return [...new Set([...this.en.keys(), ...this.id.keys()])];
  }
}
