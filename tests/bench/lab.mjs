import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { ROOT } from '../../wasm/toolchain/shell.mjs';
import { QUIET_FLAGS } from '../chromium-flags.mjs';
import { serve } from './server.mjs';

const BENCH_PAGE = join(ROOT, 'build/bench');

/** With the options of the site's own build, so that the engine is the one that users get. */
function bundle() {
  const root = join(ROOT, 'tests/bench/page');
  return build({
    configFile: false,
    logLevel: 'error',
    root,
    base: './',
    resolve: { alias: { '#wasm': join(ROOT, 'build/wasm/out') } },
    worker: { rolldownOptions: { transform: { define: { 'import.meta.url': 'self.location.href' } } } },
    build: {
      outDir: BENCH_PAGE,
      emptyOutDir: true,
      assetsDir: 'bench-assets',
      rolldownOptions: { input: join(root, 'bench.html') },
    },
  });
}

/** One Chromium, and two hosts for it to visit: one plain and one isolated. */
export async function openLab(dist, executablePath) {
  await bundle();
  const host = (isolated) => serve({ site: join(dist, 'site'), benchPage: BENCH_PAGE, isolated });
  const hosts = { plain: await host(false), isolated: await host(true) };
  const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });

  /** A page with nothing cached, whose workers and memory go when it is closed. */
  async function visit({ url, isolated }, path = '') {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => console.error(`The page threw: ${error.message}`));
    await page.goto(url + path);
    if ((await page.evaluate(() => crossOriginIsolated)) !== isolated) {
      throw new Error(`${url} should ${isolated ? '' : 'not '}be cross-origin isolated.`);
    }
    return page;
  }

  /** Yields the rows of a section of the bench page. */
  async function* inPage(host, name, effort) {
    const page = await visit(host, 'bench.html');
    const rows = await page.evaluateHandle(([name, effort]) => bench.open(name, effort), [name, effort]);
    const next = () => rows.evaluate((rows) => rows.next());
    for (let row = await next(); !row.done; row = await next()) yield row.value;
    await page.close();
  }

  async function close() {
    await browser.close();
    for (const host of Object.values(hosts)) host.close();
  }

  return { dist, browser, hosts, visit, inPage, close };
}
