// Programs that print a secret only when their arguments choose a certain output.

/** jq has the environment in `env` and `$ENV`. */
export const readsEnvironment = (filters: readonly string[]) =>
  filters.some((filter) => /\$\s*ENV|(^|[^.\w"$])env\b(?!\s{0,9}:)/.test(filter));

/** The jq filters given to gh. */
export function jqFilters(args: readonly string[]): string[] {
  return args.flatMap((arg, at) => {
    const attached = /^(?:--jq|-[a-zA-Z]*?q)=?(.*)/s.exec(arg)?.[1];
    return attached === undefined ? [] : [attached || (args[at + 1] ?? '')];
  });
}

/** ps shows environments for `-E`, the `environ` column, and an `e` among options with no dash. */
export function showsEnvironment(arg: string, before: string): boolean {
  if (/^-[a-zA-Z]*E|\benviron\b/.test(arg)) return true;
  const isValue = /^(-[a-zA-Z]*[CGgOoUu]|--[a-z]+|[a-z]*[kOoU])$/.test(before);
  return !isValue && /^[a-zA-Z]+$/.test(arg) && arg.includes('e');
}

/** `compose config` fills in the values of `.env`, unless it prints only names. */
export function rendersComposeFile(words: readonly string[]): boolean {
  return (
    words.some((word) => word.endsWith('compose')) &&
    words.includes('config') &&
    !words.some((word) => /^(-q|--(quiet|services|volumes|profiles|images))$/.test(word))
  );
}

/** A table of secrets shows their names and sizes. Any other format shows their data. */
export function showsKubernetesSecret(args: readonly string[]): boolean {
  const format = (arg: string, at: number) =>
    /^(-[A-Za-z]{0,4}o|--output|--template|--raw)/.test(arg) &&
    !/^(-o|--output)[= ]?(wide|name)( |$)/.test(`${arg} ${args[at + 1] ?? ''}`);
  return (
    args.includes('get') &&
    args.some((arg) => /(^|[,/])secrets?($|[,/.])/i.test(arg)) &&
    args.some(format)
  );
}
