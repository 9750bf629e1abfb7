import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{web,browser,package}/**/*.test.js'],
    // Training takes every core, so files take turns.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
