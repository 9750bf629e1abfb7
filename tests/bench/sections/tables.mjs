import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { randomFrom } from '../page/random.js';
import { median } from '../race.js';
import { atLeast, atMost, duration, megabytes, NOISE, ratioRow, times } from '../rows.js';

const COLUMNS = 50;
const CLASSES = 4;
const JOB = fileURLToPath(new URL('table-job.mjs', import.meta.url));

/** Numbers of four decimals, a few of which lean with the class in the last column. */
export function tableText(rows, seed) {
  const random = randomFrom(seed);
  const line = (cell, last) => `${Array.from({ length: COLUMNS - 1 }, (_, at) => cell(at)).join()},${last}\n`;
  const body = Array.from({ length: rows }, (_, row) => {
    const label = row % CLASSES;
    return line(
      (at) => (random() + (at < 12 && at % CLASSES === label ? 0.4 : 0)).toFixed(4),
      `kind ${label}`,
    );
  });
  return line((at) => `measure ${at + 1}`, 'class') + body.join('');
}

/** The medians of each job's figures. Every sample has a process of its own, whose peak memory is the job's. */
async function measure(dist, jobs, rounds) {
  const samples = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, job] of jobs.entries()) {
      const { stdout } = await promisify(execFile)(process.execPath, [JOB, dist, ...job]);
      samples[at].push(JSON.parse(stdout));
    }
  }
  return samples.map((figures) => ({
    milliseconds: median(figures.map(({ milliseconds }) => milliseconds)),
    bytes: median(figures.map(({ bytes }) => bytes)),
  }));
}

function memoryRow(label, first, second, judge, bound) {
  const ratio = first.bytes / second.bytes;
  const text = `${megabytes(first.bytes)} / ${megabytes(second.bytes)} = ${times(ratio)}`;
  return { label, text, ...judge(ratio, bound) };
}

/** From choosing the file to its preview, and on to the result of the default run. */
async function* inPage(lab, file, rows) {
  const page = await lab.visit(lab.hosts.plain);
  await page.locator('main[data-status="done"]').waitFor();
  await page.getByRole('button', { name: 'Your data', exact: true }).click();
  await page.locator('.table-summary').waitFor();
  const start = performance.now();
  await page.locator('#table-file').setInputFiles(file);
  await page.locator('.table-summary', { hasText: `${rows.toLocaleString('en-US')} rows` }).waitFor();
  const loaded = performance.now() - start;
  await page.locator('main[data-status="done"]').waitFor();
  const text = `${duration(loaded)}, ${duration(performance.now() - start)}`;
  yield { label: `the page, ${rows} rows: preview, result`, text };
  await page.close();
}

export async function* tables(lab, { quick, rounds, seed }) {
  const rows = quick ? 10_000 : 100_000;
  const folder = mkdtempSync(join(tmpdir(), 'prunelab-bench-'));
  try {
    const [many, few] = [rows, rows / 10].map((count) => {
      const file = join(folder, `${count}.csv`);
      writeFileSync(file, tableText(count, seed));
      return file;
    });
    const jobs = [
      ['load', many],
      ['load', few],
      ['papa', many],
      ['train', many],
      ['train', few],
    ];
    const [load, loadFew, papa, train, trainFew] = await measure(lab.dist, jobs, rounds);
    const sizes = `${rows} / ${rows / 10} rows`;
    for (const [name, large, small] of [
      ['loading', load, loadFew],
      ['training', train, trainFew],
    ]) {
      yield ratioRow(`${name}, time: ${sizes}`, large.milliseconds, small.milliseconds, atMost, 10 * NOISE);
      yield memoryRow(`${name}, memory: ${sizes}`, large, small, atMost, 10 * NOISE);
    }
    const peer = 'Papa Parse, typed / Prunelab';
    yield ratioRow(`loading, time: ${peer}`, papa.milliseconds, load.milliseconds, atLeast, 1);
    yield memoryRow(`loading, memory: ${peer}`, papa, load, atLeast, 1);
    yield* inPage(lab, many, rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
