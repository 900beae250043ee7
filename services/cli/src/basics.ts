// For code that must not load the commands.
export { CommandError } from './command-error';
export { homeFolder, localServer, recordLocalServer } from './local-server';
export { onFile } from './paths';
export { show, tell } from './terminal';
