export { createProgram, run } from './program';
export { CommandError } from './command-error';
