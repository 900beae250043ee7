const MAX_DEPTH = 200;
const MAX_VALUES = 250_000;
const [BACKSLASH, QUOTE, COMMA, LIST, END_LIST, OBJECT, END_OBJECT] = Buffer.from('\\",[]{}');

/** How JSON text exceeds the limits, if it does. It builds nothing, so a refusal costs little. */
export function excessOf(json: Buffer, maxValues = MAX_VALUES): string | undefined {
  let [depth, values, inString] = [0, 1, false];
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === BACKSLASH) at++;
    else if (mark === QUOTE) inString = !inString;
    else if (inString) continue;
    else if (mark === END_LIST || mark === END_OBJECT) depth--;
    else if (mark === LIST || mark === OBJECT || mark === COMMA) {
      if (mark !== COMMA && ++depth > MAX_DEPTH) return `nests deeper than ${MAX_DEPTH} levels`;
      if (++values > maxValues) return `has more than ${maxValues.toLocaleString('en')} values`;
    }
  }
  return undefined;
}
