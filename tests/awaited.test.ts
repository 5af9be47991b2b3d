import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// fast-check reports a failure through a promise, so a property that is not awaited always passes.
test('every property test is awaited', () => {
  const files = globSync('tests/**/*.test.ts', { exclude: ['**/node_modules/**'] });
  const floating = files.filter((file) =>
    /(?<!await |return |=> )fc\.assert\(/.test(readFileSync(file, 'utf8')),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(floating).toEqual([]);
});
