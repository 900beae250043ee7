import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

const common = {
  transform: { '\\.ts$': '@swc/jest' },
  modulePathIgnorePatterns: ['<rootDir>/(dist|\\.nx|\\.invigil)/'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([alias, [path]]) => [
      `^${alias.replace('*', '(.*)')}$`,
      `<rootDir>/${path.replace('*', '$1')}`,
    ]),
  ),
};

export default {
  testTimeout: 120_000,
  testSequencer: '<rootDir>/test/support/sequencer.mjs',
  showSeed: true,
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['<rootDir>/{libs,services,workflows,deploy,test/compatibility}/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.stack\\.test\\.ts$'],
    },
    { ...common, displayName: 'cli', testMatch: ['<rootDir>/test/cli/**/*.test.ts'] },
    {
      ...common,
      displayName: 'e2e',
      testMatch: [
        '<rootDir>/test/e2e/**/*.test.ts',
        '<rootDir>/{libs,services}/**/*.stack.test.ts',
      ],
      globalSetup: '<rootDir>/test/support/global-setup.ts',
      globalTeardown: '<rootDir>/test/support/global-teardown.ts',
    },
    { ...common, displayName: 'package', testMatch: ['<rootDir>/test/package/**/*.test.ts'] },
    {
      ...common,
      displayName: 'browser',
      testMatch: ['<rootDir>/test/browser/**/*.test.ts'],
      globals: { STACK_VARIABLE: 'BROWSER_STACK' },
      globalSetup: '<rootDir>/test/support/browser-setup.ts',
      globalTeardown: '<rootDir>/test/support/global-teardown.ts',
    },
    {
      ...common,
      displayName: 'system',
      testMatch: [
        '<rootDir>/test/system/**/*.test.ts',
        '<rootDir>/test/compatibility/*.stack.test.ts',
      ],
    },
    { ...common, displayName: 'hosts', testMatch: ['<rootDir>/test/hosts/**/*.test.ts'] },
    { ...common, displayName: 'faults', testMatch: ['<rootDir>/test/faults/**/*.test.ts'] },
  ],
};
