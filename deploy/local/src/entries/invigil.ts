#!/usr/bin/env node
// A hook runs before every tool call of an agent, so it loads nothing of the other commands.
const args = process.argv.slice(2);
const isHook = args[0] === 'gate' && args[1] === 'hook' && !args.includes('--help');

void (isHook ? import('./hook') : import('./commands'));
