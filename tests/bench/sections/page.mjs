import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median } from '../race.js';
import { atMost, duration, figure } from '../rows.js';
import { usualRuns } from './runs.mjs';

const kilobytes = (bytes) => `${figure(bytes / 1000)} KB`;
const settled = (page) => page.locator('main[data-status="done"], main[data-status="waiting"]').waitFor();

/**
 * Runs in the page. Types a λ, or with none presses Run, and gives the milliseconds until the new result has
 * been painted. The marks around it let a trace tell the page's tasks from those of the browser's driver.
 */
async function act({ lambda, lingerMs = 0 }) {
  const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
  await sleep(0);
  const main = document.querySelector('main');
  const ended = new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      const { status } = main.dataset;
      if (status !== 'done' && status !== 'failed') return;
      observer.disconnect();
      if (status === 'done') resolve();
      else reject(new Error(document.querySelector('.failure')?.textContent));
    });
    observer.observe(main, { attributeFilter: ['data-status'] });
    setTimeout(() => reject(new Error('The page showed no result in two minutes.')), 120_000);
  });
  // The page spreads its drawing over frames, and has finished when it asks for no more.
  const requestFrame = window.requestAnimationFrame;
  let framesWanted = 0;
  window.requestAnimationFrame = (draw) => {
    framesWanted++;
    return requestFrame((time) => {
      framesWanted--;
      draw(time);
    });
  };
  const { startTime } = performance.mark('bench:start');
  if (lambda === undefined) {
    document.querySelector('pl-transport button.primary').click();
  } else {
    const field = document.querySelector('#lambda');
    field.value = lambda;
    field.dispatchEvent(new Event('change', { bubbles: true }));
  }
  await ended;
  // A task that is queued from an animation frame runs once that frame is painted.
  do {
    await new Promise(requestFrame);
    await sleep(0);
  } while (lambda !== undefined && framesWanted > 0);
  window.requestAnimationFrame = requestFrame;
  const milliseconds = performance.now() - startTime;
  await sleep(lingerMs);
  performance.mark('bench:end');
  return milliseconds;
}

/** From a trace, as the browser's own observer says nothing of a task under 50 ms. */
async function longestTaskOfRun(browser, page) {
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await page.evaluate(act, { lingerMs: 200 });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [start, end] = ['bench:start', 'bench:end'].map((mark) =>
    traceEvents.findLast(({ name }) => name === mark),
  );
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur }) =>
      name === 'RunTask' && pid === start.pid && tid === start.tid && ts + dur >= start.ts && ts <= end.ts,
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur), 0) / 1000;
}

/** Each file counts once, as the browser's cache serves it after that. */
function gzippedBytes(site, paths) {
  const files = [...paths].map((path) => join(site, path === '/' ? 'index.html' : path)).filter(existsSync);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

async function* firstVisit(lab, host, { rounds }) {
  host.requested.clear();
  const page = await lab.visit(host);
  await page.locator('main[data-status="done"]').waitFor();
  await page.waitForLoadState('networkidle');
  const bytes = gzippedBytes(join(lab.dist, 'site'), host.requested);
  yield { label: '  first visit, gzipped', text: kilobytes(bytes), ...atMost(bytes, 300_000, kilobytes) };

  const usual = Number(await page.locator('#lambda').inputValue());
  const samples = [];
  for (let at = 0; at < 3 * rounds; at++) {
    const lambda = (usual * [0.25, 0.5, 2][at % 3]).toPrecision(2);
    samples.push(await page.evaluate(act, { lambda, lingerMs: 100 }));
  }
  yield {
    label: '  a change of λ on iris, to the painted result',
    text: `${duration(median(samples))}, slowest ${duration(Math.max(...samples))}`,
    ...atMost(median(samples), 100, duration),
  };
  await page.close();
}

async function* longestTasks(lab, host, fragments) {
  for (const [name, fragment] of fragments) {
    const page = await lab.visit(host, fragment);
    await settled(page);
    if ((await page.locator('main').getAttribute('data-status')) === 'waiting') {
      const loading = await longestTaskOfRun(lab.browser, page);
      yield { label: `  longest task, loading and training ${name}`, text: duration(loading) };
    }
    const longest = await longestTaskOfRun(lab.browser, page);
    yield {
      label: `  longest task, training ${name}`,
      text: duration(longest),
      ...atMost(longest, 50, duration),
    };
    await page.close();
  }
}

export async function* page(lab, effort) {
  const helper = await lab.visit(lab.hosts.plain, 'bench.html');
  const fragments = await helper.evaluate(
    (runs) => runs.map(([name, choices]) => [name, bench.fragmentFor(choices)]),
    Object.entries(usualRuns(effort)),
  );
  await helper.close();
  for (const host of Object.values(lab.hosts)) {
    yield { label: `${host.name} host` };
    yield* firstVisit(lab, host, effort);
    yield* longestTasks(lab, host, fragments);
  }
}
