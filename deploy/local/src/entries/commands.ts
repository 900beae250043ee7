import { createProgram, run } from '@invigil/cli';
import { addLauncherCommands } from '../commands';

void run(
  createProgram((program, admin) => addLauncherCommands(program, admin, () => import('./server'))),
);
