import { isFlag, programOf, textsOf, type Word } from '../shell/word';

/** Flags and the long ones they stand for, so that a rule need name only one spelling. */
const SPELLINGS: [command: string, flags: Record<string, string>][] = [
  ['git push', { '-f': '--force', '-d': '--delete' }],
  ['git clean', { '-f': '--force' }],
  ['git rm', { '-f': '--force' }],
  ['git switch', { '-f': '--force', '--discard-changes': '--force' }],
  ['git checkout', { '-f': '--force' }],
  ['git branch', { '-f': '--force', '-d': '--delete', '-D': '--delete --force' }],
  ['git restore', { '-W': '--worktree', '-S': '--staged' }],
  ['git commit', { '-n': '--no-verify' }],
  ['rm', { '-f': '--force', '-r': '--recursive', '-R': '--recursive' }],
  ['chmod', { '-R': '--recursive' }],
  ['chown', { '-R': '--recursive' }],
  ['sed', { '-i': '--in-place' }],
  ['curl', { '-X': '--request', '-d': '--data' }],
  ['npm', { '-g': '--global' }],
  ['kubectl', { '-n': '--namespace', '-A': '--all-namespaces' }],
  ['helm', { '-n': '--namespace' }],
];

/** A command's flags, one by one: `-rf` is `--recursive` and `--force`. */
export function flagsOf(words: readonly Word[]): Set<string> {
  const program = programOf(words);
  const texts = textsOf(words);
  const known = SPELLINGS.filter(([command]) => {
    const [name, subcommand] = command.split(' ');
    return name === program && (!subcommand || texts.includes(subcommand));
  });
  const long = new Map(known.flatMap(([, flags]) => Object.entries(flags)));
  const flags = words.filter(isFlag).flatMap(({ text }) => split(program, text));
  // A refspec that starts with + forces, and one that starts with : deletes.
  if (program === 'git' && texts.includes('push')) {
    if (texts.some((text) => /^(remote\..*\.push=)?\+/i.test(text))) flags.push('--force');
    if (texts.some((text) => /^remote\..*\.mirror(=true)?$/i.test(text))) flags.push('--mirror');
    if (texts.some((text) => /^\+?:./.test(text))) flags.push('--delete');
  }
  return new Set(flags.flatMap((flag) => long.get(flag)?.split(' ') ?? [flag]));
}

/** Programs whose long flags have one dash. */
const NO_CLUSTERS = new Set(['find', 'terraform', 'tofu', 'go', 'java', 'openssl', 'nmap']);

function split(program: string, flag: string): string[] {
  const name = flag.split('=', 1).join('');
  if (NO_CLUSTERS.has(program)) return [name.replace(/^--/, '-')];
  if (name.startsWith('--')) return [name];
  return [...new Set(/^-(\w*)/.exec(name)?.[1])].map((letter) => `-${letter}`);
}
