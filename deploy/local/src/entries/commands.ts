import { createProgram } from '@invigil/cli';
import { run } from '@invigil/cli/frame';
import { addLauncherCommands } from '../commands';

void run(
  createProgram((program, admin) => addLauncherCommands(program, admin, () => import('./server'))),
);
