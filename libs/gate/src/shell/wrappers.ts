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
  subcommands?: string;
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
    npm: { valued: '-p --package -w --prefix', subcommands: 'exec x' },
    pnpm: { valued: '--package --filter -C', subcommands: 'exec dlx' },
    yarn: { valued: '-p', subcommands: 'exec dlx' },
    uv: { valued: '--with --python -p --project', subcommands: 'run' },
    poetry: { subcommands: 'run' },
    bundle: { subcommands: 'exec' },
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

export function innerOf(words: readonly Word[], input: Word | undefined): Inner[] {
  const fromInput = input ? [{ script: input }] : [];
  const program = programOf(words);
  const args = words.slice(1);
  const script = scriptArgument(program, args);
  if (script) return [{ script }];
  if (SHELLS.has(program)) return fromInput;
  if (program === 'find') return findActions(args);
  if (program === 'command' && /^-[vV]$/.test(args[0]?.text ?? '')) return [];

  const wrapper = WRAPPERS.get(program);
  const rest = wrapper ? wrapped(wrapper, args) : [];
  if (rest.length === 0) return program === 'ssh' ? fromInput : [];
  if (wrapper?.joins) return [{ script: join(rest, ' ') }];
  return [{ words: program === 'xargs' ? [...rest, FROM_INPUT] : rest }];
}

function scriptArgument(program: string, args: readonly Word[]): Word | undefined {
  if (program === 'trap') return args.find((word) => !isFlag(word));
  if (program === 'env') {
    const split = after(/^(-[iv]*S|--split-string=?)/, args);
    return split && join(split, ' ');
  }
  const rest = TAKES_SCRIPT.has(program) ? after(/^(-(?=\w*c)\w+$|--command=?)/, args) : undefined;
  // More options may follow -c, and `-o` takes a name.
  return rest?.find(
    ({ text }, at) =>
      !/^([-+][\w-]*)?$/.test(text) && !/^[-+]\w*o$/i.test(rest[at - 1]?.text ?? ''),
  );
}

/** What follows a flag, starting with the rest of its own word. */
function after(flag: RegExp, args: readonly Word[]): Word[] | undefined {
  const at = args.findIndex(({ text }) => flag.test(text));
  const given = args[at];
  return given && [{ ...given, text: given.text.replace(flag, '') }, ...args.slice(at + 1)];
}

function wrapped({ valued = '', skip = 0, subcommands }: Wrapper, args: readonly Word[]): Word[] {
  const takesValue = new Set(valued.split(' '));
  let own = subcommands ? 1 : skip;
  for (let at = 0; at < args.length; at++) {
    const { text } = args[at] ?? literal('');
    if (text.startsWith('-')) {
      const last = /^-[a-zA-Z]+$/.test(text) && !takesValue.has(text.slice(0, 2));
      if (takesValue.has(last ? `-${text.slice(-1)}` : text)) at++;
    } else if (own > 0) {
      if (subcommands && !subcommands.split(' ').includes(text)) return [];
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
