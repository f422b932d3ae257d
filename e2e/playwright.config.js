import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.js';

/** Each game played whole, with own words and offline. "npm test" runs only these, to end within six minutes. */
const QUICK = /\b(spaceman|wordfinder|patternlight|own-words|offline)\.spec\.js$/;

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
