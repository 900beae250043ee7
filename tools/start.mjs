import { createRequire } from 'node:module';
import { join } from 'node:path';
import { install, root } from './install.mjs';

install();
const { build } = await import('./build.mjs');
await build({ withTypes: false });

// The demo keeps its data in the checkout. A later --data among the user's flags wins.
const bin = join(root, 'dist/invigil.js');
const defaults = ['up', '--demo', '--data', join(root, '.invigil')];
process.argv = [process.execPath, bin, ...defaults, ...process.argv.slice(2)];
createRequire(import.meta.url)(bin);
