import { isFlag, join, literal, programOf, type Word } from './word';

/** What a command runs in its turn: the words of another command, or the text of a script. */
export type Inner = { words: Word[] } | { script: Word };

interface Wrapper {
  /** Its flags that take the next word as their value. */
  valued?: string;
  /** How many operands of its own come before the command. */
  skip?: number;
  /** The words after it are joined and given to a shell. */
  joins?: boolean;
  /** Only these subcommands run another command. */
  after?: string;
}

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    sudo: { valued: '-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir' },
    doas: { valued: '-u -C' },
    env: { valued: '-u -C -a -P --unset --chdir --argv0' },
    xargs: { valued: '-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs' },
    parallel: { valued: '-j -n -N -S -a -I --jobs', joins: true },
    timeout: { valued: '-s -k --signal --kill-after', skip: 1 },
    nice: { valued: '-n --adjustment' },
    ionice: { valued: '-c -n --class --classdata' },
    stdbuf: { valued: '-i -o -e' },
    time: { valued: '-f -o --format --output' },
    exec: { valued: '-a' },
    strace: { valued: '-e -o -p -s -u -E' },
    flock: { valued: '-w -E --timeout', skip: 1 },
    chroot: { skip: 1 },
    taskset: { skip: 1 },
    chrt: { skip: 1 },
    runuser: { valued: '-u -g' },
    watch: { valued: '-n --interval', joins: true },
    eval: { joins: true },
    ssh: { valued: '-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W', skip: 1, joins: true },
    npx: { valued: '-p --package' },
    npm: { valued: '-p --package -w --prefix', after: 'exec x' },
    pnpm: { valued: '--package --filter -C', after: 'exec dlx' },
    yarn: { valued: '-p', after: 'exec dlx' },
    uv: { valued: '--with --python -p --project', after: 'run' },
    poetry: { after: 'run' },
    bundle: { after: 'exec' },
    ...Object.fromEntries(
      'command builtin nohup setsid busybox pkexec unshare caffeinate bunx pnpx noglob'
        .split(' ')
        .map((name) => [name, {}]),
    ),
  }),
);

export const SHELLS = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh', 'ash', 'fish']);
const TAKES_SCRIPT = new Set([...SHELLS, 'su', 'runuser', 'script', 'flock', 'npx']);
const FROM_INPUT: Word = { text: '$input', kind: 'dynamic' };

/** `input` is the text that the command is given on standard input, where that is known. */
export function innerOf(words: readonly Word[], input: readonly Word[]): Inner[] {
  const program = programOf(words);
  const args = words.slice(1);
  const script = scriptArgument(program, args);
  if (script) return [{ script }];
  if (SHELLS.has(program)) return input.map((text) => ({ script: text }));
  if (program === 'find') return findActions(args);
  if (program === 'command' && /^-[vV]$/.test(args[0]?.text ?? '')) return [];

  const wrapper = WRAPPERS.get(program);
  const rest = wrapper ? wrapped(wrapper, args) : [];
  if (rest.length === 0) return program === 'ssh' ? input.map((text) => ({ script: text })) : [];
  if (wrapper?.joins) return [{ script: join(rest, ' ') }];
  return [{ words: program === 'xargs' ? [...rest, FROM_INPUT] : rest }];
}

function scriptArgument(program: string, args: readonly Word[]): Word | undefined {
  if (program === 'trap') return args.find((word) => !isFlag(word));
  const flag = program === 'env' ? /^(-[iv]*S|--split-string=?)/ : /^(-[a-zA-Z]*$|--command=?)/;
  if (program !== 'env' && !TAKES_SCRIPT.has(program)) return undefined;
  const at = args.findIndex(({ text }) => flag.test(text) && /[cS]|^--/.test(text));
  const given = args[at];
  if (!given || (program !== 'env' && !given.text.includes('c'))) return undefined;
  const rest = [{ ...given, text: given.text.replace(flag, '') }, ...args.slice(at + 1)];
  if (program === 'env') return join(rest, ' ');
  return rest.find(
    (word, index) =>
      word.text !== '' && !isFlag(word) && !/^[-+]\w*o$/i.test(rest[index - 1]?.text ?? ''),
  );
}

function wrapped({ valued = '', skip = 0, after }: Wrapper, args: readonly Word[]): Word[] {
  const takesValue = new Set(valued.split(' '));
  let own = after ? 1 : skip;
  for (let at = 0; at < args.length; at++) {
    const { text } = args[at] ?? literal('');
    if (text.startsWith('-')) {
      const last = /^-[a-zA-Z]+$/.test(text) && !takesValue.has(text.slice(0, 2));
      if (takesValue.has(last ? `-${text.slice(-1)}` : text)) at++;
    } else if (own > 0) {
      if (after && !after.split(' ').includes(text)) return [];
      own--;
    } else if (!/^\w+=/.test(text)) {
      return args.slice(at);
    }
  }
  return [];
}

function findActions(args: readonly Word[]): Inner[] {
  const actions: { words: Word[] }[] = [];
  let open: Word[] | undefined;
  for (const word of args) {
    if (!open && /^-(exec|ok)(dir)?$/.test(word.text)) actions.push({ words: (open = []) });
    else if (word.text === ';' || (word.text === '+' && open?.at(-1)?.text === '{}'))
      open = undefined;
    else open?.push(word.text === '{}' ? { ...word, kind: 'dynamic' } : word);
  }
  return actions;
}
