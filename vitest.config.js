import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{web,browser,package}/**/*.test.js'],
    // Training takes every core. A second file fills the time in which the first waits for a browser.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
