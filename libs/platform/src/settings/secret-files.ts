import { readFileSync } from 'node:fs';
import { messageOf } from '../errors';
import { SettingsError } from './settings-error';

const FROM_FILE = /^(INVIGIL_(?:\w+_)?(?:SECRET|PASSWORD|KEY|URL|CA|CERT))_FILE$/;

/** The environment with each `NAME_FILE` replaced by `NAME`, holding the text of that file. */
export function withSecretFiles(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const entries = Object.entries(environment).filter(([, value]) => value);
  return Object.fromEntries(
    entries.map(([variable, value = '']) => {
      const name = FROM_FILE.exec(variable)?.[1];
      if (!name) return [variable, value];
      if (environment[name]) throw new SettingsError(`Set ${name} or ${variable}, not both.`);
      return [name, read(variable, value)];
    }),
  );
}

/** Without the byte-order mark and the last line end, which editors add unasked. */
function read(variable: string, path: string): string {
  let text;
  try {
    text = new TextDecoder().decode(readFileSync(path)).replace(/\r?\n$/, '');
  } catch (error) {
    throw new SettingsError(`${variable}: ${messageOf(error)}.`);
  }
  if (text === '') throw new SettingsError(`${variable}: ${path} is empty.`);
  return text;
}
