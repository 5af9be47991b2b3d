import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/chromium.ts';

const port = Number(process.env.PORT ?? 4390);

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: { baseURL: `http://127.0.0.1:${port}/`, launchOptions },
  webServer: { command: `node src/server/cli.ts --port ${port}`, port },
});
