import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './install.mjs';

const stamp = join(root, 'dist', '.sources');

/**
 * Builds `dist/` unless it was built from the sources as they are now.
 * @param {{ withTypes: boolean }} options The SDK's declarations are slow, and only a package needs them.
 */
export async function build({ withTypes }) {
  const sources = fingerprint();
  if (!withTypes && existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;

  console.error('Building...');
  const bundles = await import('./bundles.mjs');
  await Promise.all([bundles.programs(), bundles.workflows()]);
  if (withTypes) await bundles.sdkTypes();
  writeFileSync(stamp, sources);
}

function fingerprint() {
  const hash = createHash('sha256');
  const files = ['libs', 'services', 'workflows', 'deploy', 'tools']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(folder, file),
      ),
    )
    .filter((file) => !file.endsWith('.test.ts') && statSync(join(root, file)).isFile());
  for (const file of [...files.sort(), 'package.json', 'tsconfig.base.json', '.swcrc']) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}
