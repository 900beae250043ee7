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
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { checks: { bundlerTimings: false, moduleLevelDirective: false } },
  },
});
