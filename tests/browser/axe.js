import axe from 'axe-core';
import { expect } from 'vitest';

/** Every rule in the light theme. The dark one changes only colours, so it gets the rules about those. */
export async function violations(page, part) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, options] of [
    ['light', {}],
    ['dark', { runOnly: ['cat.color'], rules: { 'color-contrast-enhanced': { enabled: false } } }],
  ]) {
    await page.emulateMedia({ colorScheme });
    const report = await page.evaluate(
      ([part, options]) => window.axe.run(part ?? document, { ...options, resultTypes: ['violations'] }),
      [part, options],
    );
    expect(report.passes.map(({ id }) => id)).toContain('color-contrast');
    for (const { id, nodes } of report.violations) {
      found.push(
        ...nodes.map(({ target, failureSummary }) => `${colorScheme}, ${id}, ${target}: ${failureSummary}`),
      );
    }
  }
  return found;
}
