#!/usr/bin/env node
import { runHook } from '@invigil/cli/hook';

const args = process.argv.slice(2);
const runs = (...command: string[]) =>
  command.every((word, at) => args[at] === word) &&
  !args.includes('--help') &&
  !args.includes('-h');

// A hook runs before every tool call of an agent, so it loads no second file.
if (runs('gate', 'hook')) runHook(args.slice(2));
else if (runs('up') || runs('serve')) void import('./up');
else void import('./commands');
