import { type Command as CommandNode, forEachChild, parse } from 'unbash';
import type { AndOr, Pipeline, Redirection, SyntaxNode } from 'unbash';
import { Budget } from './budget';
import { type Place, resolve, UNKNOWN_PLACE } from './place';
import { expand, isFlag, join, literal, programOf, type Word } from './word';
import { innerOf, SHELLS } from './wrappers';

/** The folders that the shell may be in. There are several once a `cd` may have failed. */
type Folders = readonly Place[];

export interface Command {
  /** Empty for an assignment or a redirection that stands alone. */
  words: readonly Word[];
  assignments: readonly { name: string; values: readonly Word[] }[];
  /** Files opened by `<` and by `>`. */
  reads: readonly Word[];
  writes: readonly Word[];
  /** The text on its standard input, where that is known. */
  input?: Word;
  folders: Folders;
  /** The command that runs this one, such as `sudo`, `xargs` or `sh -c`. */
  wrapper?: Command;
}

export interface Script {
  /** Every command, at any depth. */
  commands: Command[];
  /** The kinds of syntax node used, such as `Pipeline` or `For`. */
  syntax: Set<SyntaxNode['type']>;
  variables: Set<string>;
  /** Why the script could not be read to its end. `commands` then holds what was found. */
  fault?: string;
}

const MAX_FOLDERS = 8;

const REPEATS = new Set(['For', 'ArithmeticFor', 'Select', 'While', 'Function']);

/** Reads a script, or the words of one command that is run without a shell. */
export function readScript(source: string | readonly string[], folder: Place): Script {
  const reader = new Reader();
  try {
    if (typeof source === 'string') reader.read(source, [folder]);
    else reader.run({ ...NOTHING, words: source.map(literal), folders: [folder] });
  } catch (error) {
    reader.script.fault = error instanceof Error ? error.message : String(error);
  }
  return reader.script;
}

const NOTHING = { words: [], assignments: [], reads: [], writes: [] };

class Reader {
  readonly script: Script = { commands: [], syntax: new Set(), variables: new Set() };
  private readonly wrappers: Command[] = [];
  private readonly budget = new Budget();
  /** The text that the latest command is known to print. */
  private output?: Word;

  read(source: string, folders: Folders): Folders {
    const afforded = this.budget.afford(source);
    if (afforded !== source) this.script.fault ??= 'it is too long';
    if (source.includes('\0')) this.script.fault ??= 'it holds a NUL character';
    // Bash joins `$\`, a line break and `(x)` into a substitution, and the parser does not.
    if (/\S\\\n\S/.test(afforded)) this.script.fault ??= 'a line is continued inside a word';
    return this.visit(parse(afforded), folders);
  }

  /** Records a command and whatever it runs. Returns where the shell is if it succeeds. */
  run(command: Command): Folders {
    this.budget.spendWords(command.words.length + 1);
    const recorded = { ...command, wrapper: this.wrappers.at(-1) };
    this.script.commands.push(recorded);

    let after = foldersAfter(command);
    this.wrappers.push(recorded);
    for (const inner of innerOf(command.words, command.input)) {
      const folders = movesFirst(command) ? [UNKNOWN_PLACE] : command.folders;
      const moved = this.nested(() =>
        'words' in inner
          ? this.run({ ...NOTHING, words: inner.words, folders, input: command.input })
          : this.read(inner.script.text, folders),
      );
      if (!SHELLS.has(programOf(command.words))) after = union(after, moved);
    }
    this.wrappers.pop();
    return after;
  }

  private visit(node: SyntaxNode, folders: Folders, piped?: Word): Folders {
    this.note(node);
    if ('script' in node) return this.substitution(node, folders);
    if (node.type === 'Command') return this.command(node, folders, piped);
    if (node.type === 'AndOr') return this.chain(node, folders);
    if (node.type === 'Pipeline') return this.pipeline(node, folders);
    if (node.type === 'Redirected') {
      this.run({ ...NOTHING, ...files(node.redirects), folders });
    }
    const first = this.script.commands.length;
    let after = folders;
    forEachChild(node, (child) => (after = union(after, this.visit(child, after))));
    if (REPEATS.has(node.type) && after.length > folders.length) {
      for (const command of this.script.commands.slice(first)) command.folders = [UNKNOWN_PLACE];
      return [UNKNOWN_PLACE];
    }
    return node.type === 'Subshell' ? folders : after;
  }

  /** What lies too deep is passed over, so that the rules still see the commands after it. */
  private nested(read: () => Folders): Folders {
    const after = this.budget.nested(read);
    if (!after) this.script.fault ??= 'it is nested too deeply';
    return after ?? [UNKNOWN_PLACE];
  }

  private note(node: SyntaxNode): void {
    const { script } = this;
    script.syntax.add(node.type);
    if (node.type === 'SimpleExpansion') script.variables.add(node.text.slice(1));
    if (node.type === 'ParameterExpansion') script.variables.add(node.parameter);
    if (node.type === 'Script' && node.errors?.[0]) script.fault ??= node.errors[0].message;
  }

  private substitution(node: Extract<SyntaxNode, { script: unknown }>, folders: Folders): Folders {
    return this.nested(() => {
      // The parser reads a substitution's text again when its script is asked for.
      const affordable = this.budget.afford(node.text) === node.text;
      if (!affordable || !node.script) throw new Error('it is too long, or nested too deeply');
      this.visit(node.script, folders);
      return folders;
    });
  }

  private chain({ commands, operators }: AndOr, folders: Folders): Folders {
    let [next, possible] = [folders, folders];
    commands.forEach((command, at) => {
      const moved = this.visit(command, next);
      possible = union(possible, moved);
      next = operators[at] === '&&' && operators[at - 1] !== '||' ? moved : possible;
    });
    return possible;
  }

  private pipeline({ commands }: Pipeline, folders: Folders): Folders {
    this.output = undefined;
    return commands.reduce(
      (after, command) => union(after, this.visit(command, folders, this.output)),
      folders,
    );
  }

  private command(node: CommandNode, folders: Folders, piped?: Word): Folders {
    forEachChild(node, (child) => this.visit(child, folders));
    const words = [...(node.name ? [node.name] : []), ...node.args].flatMap((arg) =>
      arg.type === 'Word' ? expand(arg) : [literal(arg.text)],
    );
    const assignments = [...node.prefix, ...node.args]
      .filter((item) => item.type === 'Assignment')
      .map(({ name, value }) => ({
        name,
        values: (value.type === 'Word' ? [value] : value.elements).flatMap(expand),
      }));
    const input = node.redirects.flatMap(hereText).at(-1) ?? piped;
    const after = this.run({ words, assignments, ...files(node.redirects), input, folders });
    this.output = outputOf(words, input);
    return after;
  }
}

function outputOf(words: readonly Word[], input: Word | undefined): Word | undefined {
  const program = programOf(words);
  if (program === 'cat' || program === 'tee') return input;
  if (program !== 'echo' && program !== 'printf') return undefined;
  const args = words.slice(1).filter((word, at) => at > 0 || !isFlag(word));
  const printed = join(args, program === 'echo' ? ' ' : '\n');
  return { ...printed, text: printed.text.replaceAll('\\n', '\n') };
}

function hereText(redirect: Redirection): Word[] {
  if (redirect.type === 'HereDoc') return [literal(redirect.body.text)];
  return redirect.type === 'HereString' && redirect.target ? expand(redirect.target) : [];
}

function files(redirects: readonly Redirection[]): Pick<Command, 'reads' | 'writes'> {
  const opened = (reading: boolean) =>
    redirects.flatMap((redirect) => {
      if (redirect.type !== 'Redirect' || !redirect.target) return [];
      const { operator, target } = redirect;
      if (operator.endsWith('&') && /^(\d+|-)$/.test(target.text)) return [];
      if (operator.includes('>') === reading) return [];
      return expand(target).filter(({ text }) => text !== '/dev/null');
    });
  return { reads: opened(true), writes: opened(false) };
}

function foldersAfter({ words, folders }: Command): Folders {
  const program = words[0]?.text ?? '';
  if (program === 'popd') return [UNKNOWN_PLACE];
  if (program !== 'cd' && program !== 'pushd') return folders;
  const [target = literal('~'), extra] = words.slice(1).filter((word) => !isFlag(word));
  if (extra || /^[-+]/.test(target.text)) return [UNKNOWN_PLACE];
  return folders.map((folder) => resolve(folder, target));
}

/** Whether a wrapper may run its command somewhere else. */
function movesFirst({ words }: Command): boolean {
  const flag = /^(-[CD]|--chdir|-execdir$|-okdir$)/;
  const program = programOf(words);
  return /^(env|sudo|find)$/.test(program) && words.some(({ text }) => flag.test(text));
}

function union(some: Folders, others: Folders): Folders {
  if (some === others) return some;
  const all = [...some, ...others.filter(({ path }) => !some.some((had) => had.path === path))];
  return all.length > MAX_FOLDERS ? [...all.slice(1 - MAX_FOLDERS), UNKNOWN_PLACE] : all;
}
