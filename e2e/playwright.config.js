import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.js';

/** Each game, played whole, and each way to reach it. "npm test" runs only these, to end within ten minutes. */
const QUICK = /\b(spaceman|wordfinder|patternlight|spelling|own-words|hosts|offline|packages)\.spec\.js$/;

export default defineConfig({
  testDir: 'tests',
  projects: [
    { name: 'quick', testMatch: QUICK },
    { name: 'thorough', testIgnore: QUICK },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: { launchOptions: launchOptions(), serviceWorkers: 'block', actionTimeout: 10_000 },
});
