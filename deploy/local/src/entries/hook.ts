import { runHook } from '@invigil/cli/hook';

runHook(process.argv.slice(4));
