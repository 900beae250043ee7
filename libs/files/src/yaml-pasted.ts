const OPENING_FENCE = /^(?:`{3,}|~{3,})[\w ]*$/;
const CLOSING_FENCE = /^(?:`{3,}|~{3,})$/;

/** A line's indentation and dashes, then any key with the gap after its colon. */
const STRUCTURE = /^[- \u00a0]*(?:\w[\w.-]*:[ \u00a0]*)?/gm;

/** The text without a Markdown code fence around the whole of it. Every line keeps its number. */
export function unfenced(text: string): string {
  const inner = text.trim();
  const [firstEnd, lastStart] = [inner.indexOf('\n'), inner.lastIndexOf('\n') + 1];
  if (firstEnd < 0 || !OPENING_FENCE.test(inner.slice(0, firstEnd).trimEnd())) return text;
  if (!CLOSING_FENCE.test(inner.slice(lastStart))) return text;
  return text.slice(0, text.indexOf(inner.charAt(0))) + inner.slice(firstEnd, lastStart);
}

/** A web page keeps its layout with no-break spaces, which YAML takes for letters. */
export function withPlainSpaces(text: string): string {
  return text.replace(STRUCTURE, (start) => start.replaceAll('\u00a0', ' '));
}
