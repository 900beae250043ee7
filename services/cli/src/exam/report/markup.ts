import { visible } from '../../terminal';

/** HTML or XML in which all text has been escaped. */
export interface Markup {
  readonly source: string;
}

type Part = Markup | Markup[] | string | number | false | undefined;

/** A template in which every value is text, unless it is markup itself. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return { source: String.raw({ raw: literals }, ...parts.map(sourceOf)) };
}

function sourceOf(part: Part): string {
  if (part === false || part === undefined) return '';
  if (Array.isArray(part)) return part.map(sourceOf).join('');
  if (typeof part === 'object') return part.source;
  // XML has no way to write most control characters, half a surrogate pair, U+FFFE or U+FFFF.
  return visible(String(part).replaceAll('\r\n', '\n'))
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
