/** The page as a user meets it. Each helper takes a page or a frame. */

export const control = (page, label) => page.getByLabel(label, { exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const scrubber = (page) => control(page, 'Frame on show');
export const slider = (page) => control(page, 'Strength λ, on a log scale');

export const textOf = async (page, selector) => (await page.locator(selector).innerText()).trim();
export const statusOf = (page) => page.locator('main').getAttribute('data-status');
export const addressOf = (page) => page.evaluate(() => location.href);
export const survivors = (page) => page.locator('.neuron:not(.pruned)').count();

export async function epochOf(page) {
  const [, epoch] = (await textOf(page, '.epoch')).match(/Epoch ([\d,.]+)/);
  return Number(epoch.replaceAll(',', ''));
}

export async function type(page, label, text) {
  await control(page, label).fill(text);
  await control(page, label).press('Enter');
}

/** Waits for the current run's result, and gives its fingerprint. */
export async function finished(page) {
  await page.locator('main[data-status="done"]').waitFor();
  return textOf(page, '.fingerprint');
}

export const resultTable = (page) => tableOf(page, 'Result');

/** A table, as `{ [row]: { [column]: text } }`. */
export function tableOf(page, name) {
  return page.getByRole('table', { name, exact: true }).evaluate(({ rows }) => {
    const [columns, ...body] = [...rows].map((row) => [...row.cells].map((cell) => cell.textContent.trim()));
    const named = (cells) => Object.fromEntries(cells.map((cell, at) => [columns[at], cell]));
    return Object.fromEntries(body.map((cells) => [cells[0], named(cells)]));
  });
}

/** Counts a canvas's pixels that are clearly blue, orange or green. */
export function colours(canvas) {
  return canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    const counts = { blue: 0, orange: 0, green: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue, alpha] = [data[at], data[at + 1], data[at + 2], data[at + 3]];
      if (alpha < 20 || Math.max(red, green, blue) - Math.min(red, green, blue) < 60) continue;
      if (blue > green) counts.blue++;
      else if (red > green) counts.orange++;
      else counts.green++;
    }
    return counts;
  });
}
