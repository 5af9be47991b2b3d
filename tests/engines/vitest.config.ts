import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '~': `${import.meta.dirname}/../../src` } },
  test: {
    include: ['tests/engines/**/*.test.ts'],
    isolate: false,
    fileParallelism: false,
    // Only guards against hangs: the hooks run compilers.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
