import { pathWords, placesOf, writtenWords } from '../shell/operands';
import { type Place, projectAt, resolve, UNKNOWN_PLACE } from '../shell/place';
import { type Command, readScript, type Script } from '../shell/script';
import { literal, type Word } from '../shell/word';
import { SHELLS } from '../shell/wrappers';
import { FOLDER_ARGUMENTS, GLOB_ARGUMENTS, LISTING_TOOLS, PATH_ARGUMENTS } from './tools';
import { READ_TOOLS, SHELL_TOOLS } from './tools';

export interface GateCall {
  tool: string;
  arguments: unknown;
  /** The size of the arguments as compact JSON. */
  argumentBytes: number;
  workingDirectory?: string;
  agent?: { id: string; name: string };
}

/** One thing that a call does: a shell command, or the whole of any other call. */
export interface Step {
  command?: Command;
  /** The files it names, and those among them that it changes. */
  paths: readonly Place[];
  written: readonly Place[];
}

export interface ParsedCall extends GateCall {
  project: Place;
  script?: Script;
  steps: readonly Step[];
}

export function parseCall(call: GateCall): ParsedCall {
  const project = projectAt(call.workingDirectory);
  const given = entriesOf(call.arguments);
  if (!SHELL_TOOLS.has(call.tool)) {
    const paths = toolPaths(call, given, project);
    return {
      ...call,
      project,
      steps: [{ paths, written: READ_TOOLS.has(call.tool) ? [] : paths }],
    };
  }
  const script = scriptOf(call.tool, given, project);
  const steps = script.commands.map((command) => ({
    command,
    paths: placesOf(command, pathWords(command)),
    written: placesOf(command, writtenWords(command)),
  }));
  return { ...call, project, script, steps };
}

type Arguments = ReadonlyMap<string, unknown>;

export function entriesOf(value: unknown): Arguments {
  return new Map(typeof value === 'object' && value !== null ? Object.entries(value) : []);
}

const isText = (value: unknown) => typeof value === 'string';

function scriptOf(tool: string, given: Arguments, project: Place): Script {
  const [folder = project, another] = placesIn(given, FOLDER_ARGUMENTS, project);
  const from = another ? UNKNOWN_PLACE : folder;
  const command = given.get(tool === 'exec_command' && given.has('cmd') ? 'cmd' : 'command');
  if (isText(command)) return readScript(command, from);
  if (!Array.isArray(command) || !command.every(isText)) {
    return { ...readScript('', from), fault: 'its "command" is not text' };
  }
  // Codex sends a script as ["bash", "-lc", SCRIPT].
  const [shell = '', flags = '', script, extra] = command;
  const isScript = SHELLS.has(shell.replace(/^(\/usr)?\/bin\//, '')) && /^-l?c$/.test(flags);
  return readScript(
    isScript && script !== undefined && extra === undefined ? script : command,
    from,
  );
}

function toolPaths(
  { tool, arguments: whole }: GateCall,
  given: Arguments,
  project: Place,
): Place[] {
  const named = placesIn(given, PATH_ARGUMENTS, project);
  if (tool === 'apply_patch') {
    const patches = [whole, ...given.values()].flat().filter(isText);
    return [
      ...named,
      ...patches.flatMap(patchedFiles).map((file) => resolve(named[0] ?? project, file)),
    ];
  }
  if (!READ_TOOLS.has(tool)) return named;
  const globs = [...given]
    .filter(([name]) => GLOB_ARGUMENTS.has(name) || (name === 'pattern' && LISTING_TOOLS.has(tool)))
    .flatMap(([, value]) => [value].flat().filter(isText))
    .flatMap(globWords);
  const [folder = project] = given.has('paths') ? [] : named;
  return [...named, ...globs.map((glob) => resolve(folder, glob))];
}

function placesIn(given: Arguments, names: ReadonlySet<string>, project: Place): Place[] {
  return [...given]
    .filter(([name]) => names.has(name))
    .flatMap(([, value]) => [value].flat())
    .filter((value) => value !== null && value !== '')
    .map((value) => (isText(value) ? resolve(project, pathWord(value)) : UNKNOWN_PLACE));
}

/** A tool may expand a leading variable or take a URL, and the gate cannot tell where those lead. */
const pathWord = (text: string): Word =>
  /^(\s|[$%]|\w+:\/\/)/.test(text) ? { text, kind: 'dynamic' } : literal(text);

function globWords(glob: string): Word[] {
  if (glob.startsWith('!')) return [];
  const [before = '', options, after = '', ...more] = glob.split(/[{}]/, 4);
  const texts = options?.split(',', 64).map((option) => before + option + after) ?? [glob];
  const kind = more.length > 0 || texts.length === 64 ? 'dynamic' : 'glob';
  return texts.map((text) => ({ text, kind }));
}

function patchedFiles(patch: string): Word[] {
  return patch.split('\n').flatMap((line) => {
    const file = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)/s.exec(line.trim())?.[1];
    return file === undefined ? [] : [literal(file.trim())];
  });
}
