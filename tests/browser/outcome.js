import { expect } from 'vitest';
import { finished, textOf } from './page.js';

/** Gives every page two cores, so that the way in which it runs does not depend on the machine. */
export async function withTwoCores(page) {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  return page;
}

/** Checks that a page comes to the command's result, and that it ran on two `threads` or two `workers`. */
export async function expectRun(page, { fingerprint }, mode) {
  expect(await finished(page)).toBe(fingerprint);
  expect(await textOf(page, '.activity')).toContain(`on 2 ${mode}`);
}
