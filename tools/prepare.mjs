import { install } from './install.mjs';

install();
const { build } = await import('./build.mjs');
await build({ withTypes: process.argv.includes('--package') });
