import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { root } from './install.mjs';

const dist = join(root, 'dist');
const entries = join(root, 'deploy/local/src/entries');
const sdk = join(root, 'libs/client/src/index.ts');

/** @type {(text: string) => { dependencies: Record<string, string> }} */
const parseManifest = JSON.parse;
const manifest = parseManifest(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * Nest and TypeORM read decorator metadata, which esbuild does not emit.
 * @type {import('esbuild').Plugin}
 */
const decorators = {
  name: 'decorators',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/](services|platform)[\\/].*\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, { cwd: root, sourceMaps: 'inline' });
      return { contents: code, loader: 'js' };
    });
  },
};

/**
 * One entry reaches another with `import()`, and loads it only then.
 * @type {import('esbuild').Plugin}
 */
const separateEntries = {
  name: 'separate-entries',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\// }, ({ path, kind, resolveDir }) =>
      kind === 'dynamic-import' && resolveDir === entries
        ? { path: `${path}.js`, external: true }
        : undefined,
    );
  },
};

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
};

/**
 * These include their packages too: they must start fast, on a Node that cannot require ES modules.
 * @param {string[]} names
 */
export function launcher(names) {
  return build({
    ...common,
    entryPoints: names.map((name) => join(entries, `${name}.ts`)),
    plugins: [separateEntries],
    // email-forward-parser gives this to `createRequire`, which also takes a path.
    define: { 'import.meta.url': '__filename' },
  });
}

/** The workspace's projects are bundled, so the package needs no workspace to run. */
export async function programs() {
  await Promise.all([
    launcher(['invigil', 'hook-sentinel', 'up', 'server-commands', 'commands', 'demo']),
    build({
      ...common,
      entryPoints: {
        server: join(entries, 'server.ts'),
        'download-temporal': join(entries, 'download-temporal.ts'),
        'content-jobs': join(root, 'services/content/src/jobs.ts'),
        'identity-jobs': join(root, 'services/identity/src/jobs.ts'),
        'judging-jobs': join(root, 'services/judging/src/jobs.ts'),
        'scoring-jobs': join(root, 'services/scoring/src/jobs.ts'),
        sdk,
      },
      // Any other package is bundled, such as `use-intl`, with which npm would install React.
      external: Object.keys(manifest.dependencies),
      sourcemap: true,
      sourcesContent: false,
      keepNames: true,
      plugins: [decorators],
    }),
  ]);
  chmodSync(join(dist, 'invigil.js'), 0o755);
}

export async function workflows() {
  // The bundler touches `fs.F_OK`, and Node 24's warning about that is nothing a user can act on.
  process.noDeprecation = true;
  const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
  const { code } = await bundleWorkflowCode({
    workflowsPath: join(root, 'workflows/src/index.ts'),
    workflowInterceptorModules: [join(root, 'workflows/src/trace-headers.ts')],
    logger: new DefaultLogger('WARN'),
    webpackConfigHook: (config) => ({
      ...config,
      context: root,
      resolve: { ...config.resolve, tsconfig: join(root, 'tsconfig.base.json') },
    }),
  });
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, 'workflows.js'), code);
}

/** In a process of its own, because Vite obeys NODE_ENV and sets it for whatever runs after. */
export async function webConsole() {
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  const { stderr } = await promisify(execFile)(process.execPath, [vite, 'build'], {
    cwd: join(root, 'services/console'),
    env: { ...process.env, NODE_ENV: 'production' },
  });
  process.stderr.write(stderr);
}

export async function sdkTypes() {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const types = generateDtsBundle([{ filePath: sdk, output: { noBanner: true } }], {
    preferredConfigPath: join(root, 'tsconfig.base.json'),
  });
  writeFileSync(join(dist, 'sdk.d.ts'), types.join('\n'));
}
