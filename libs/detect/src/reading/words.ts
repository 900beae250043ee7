/** `StopLogging`, `stop_logs` and `stopped.log` all give "stop log", so one term serves every vendor. */
export function wordsOf(text: string): string {
  return text
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean)
    .map(stem)
    .join(' ');
}

function stem(word: string): string {
  return word
    .replace(/(?<=..[^su])s$/, '')
    .replace(/(?<=...)(ing|ed|e)$/, '')
    .replace(/(?<=...)y$/, 'i')
    .replace(/(?<=..)([gnpt])\1$/, '$1');
}

/** Tests on the result of `wordsOf`. */
export interface Terms {
  /** One of the terms occurs, as whole words. */
  in(words: string): boolean;
  /** One of the terms is all there is. */
  is(words: string): boolean;
  /** One of the terms comes last. */
  end(words: string): boolean;
}

/** A vocabulary, from words and phrases with commas between them. */
export function terms(list: string): Terms {
  const all = list.split(',').map(wordsOf);
  const anywhere = new RegExp(`(?:^| )(?:${all.join('|')})(?: |$)`);
  const last = new RegExp(`(?:^| )(?:${all.join('|')})$`);
  const exact = new Set(all);
  return {
    in: (words) => anywhere.test(words),
    is: (words) => exact.has(words),
    end: (words) => last.test(words),
  };
}
