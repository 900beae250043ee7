import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    // The content security policy takes fonts from files only.
    assetsInlineLimit: 0,
    // The first with light-dark(). For older ones it is rewritten to variables that nothing here sets.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { checks: { bundlerTimings: false, moduleLevelDirective: false } },
  },
});
