export { CommandError, EXIT } from './command-error';
export { server } from './connect';
export { importContent } from './content/commands';
export { hostsOn, inspectHost } from './gate/setup/inspect';
export { onFile } from './paths';
export { createProgram } from './program';
export { percent, show, table, tell } from './terminal';
