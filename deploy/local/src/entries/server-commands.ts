import { emptyProgram, run } from '@invigil/cli/frame';
import { addServerCommands } from '../server-commands';

// A server keeps all that it has loaded, so it loads no other command.
const program = emptyProgram();
addServerCommands(program, () => import('./server'));
void run(program);
