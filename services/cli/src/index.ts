export { CommandError } from './command-error';
export { importContent } from './content/commands';
export { homeFolder, localServer, recordLocalServer } from './local-server';
export { wholeNumber } from './options';
export { onFile } from './paths';
export { createProgram, run } from './program';
export { percent, show, tell } from './terminal';
