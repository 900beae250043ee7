import { createProgram, run } from '@invigil/cli';

void run(createProgram());
