import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { command, eventually, useBrowser } from './harness.js';
import { expectRun, withTwoCores } from './outcome.js';
import { control, textOf } from './page.js';
import { CORS, DIST, hostSite, OUR_HEADERS, STRICT_POLICY } from './servers.js';

const { newPage, openFramed } = useBrowser();

const only = (pattern) =>
  Object.fromEntries(Object.entries(OUR_HEADERS).filter(([name]) => pattern.test(name)));
const policy = (text) => ({ 'Content-Security-Policy': text });

const HEADERS = {
  'no headers': {},
  'CORS alone': CORS,
  'COOP and COEP alone': only(/^Cross-Origin-(Opener|Embedder)/),
  'Document-Isolation-Policy alone': only(/^Document-Isolation/),
  'our headers': OUR_HEADERS,
  'our headers and a strict policy': { ...OUR_HEADERS, ...STRICT_POLICY },
};

const PLACES = {
  'a tab': async (page, src) => (await page.goto(src)).frame(),
  'a cross-site frame': (page, src) => openFramed(page, { src }),
  'a sandbox': (page, src) => openFramed(page, { src, sandbox: 'allow-scripts' }),
};

// Not the default run, which a page that had lost its link would show.
let expected;
let fragment;
beforeAll(async () => {
  expected = await command('train', 'seeds', '--epochs', '100', '--seed', '7');
  fragment = new URL(expected.link).hash;
});

async function visit(url, place = 'a tab', options = {}) {
  return PLACES[place](await withTwoCores(await newPage(options)), url + fragment);
}

test.each([
  ['a tab', 'no headers', 'workers'],
  ['a tab', 'COOP and COEP alone', 'threads'],
  ['a tab', 'our headers and a strict policy', 'threads'],
  ['a cross-site frame', 'no headers', 'workers'],
  ['a cross-site frame', 'COOP and COEP alone', 'workers'],
  ['a cross-site frame', 'Document-Isolation-Policy alone', 'threads'],
  ['a cross-site frame', 'our headers', 'threads'],
  ['a sandbox', 'our headers', 'workers'],
  ['a sandbox', 'CORS alone', 'workers'],
])("in %s, a site under a sub-path with %s gives the command's bits on %s", async (place, headers, mode) => {
  const url = await hostSite(HEADERS[headers]);
  const page = await visit(url, place);
  await expectRun(page, expected, mode);
  expect(await page.evaluate(() => location.pathname)).toBe(new URL(url).pathname);
});

describe('where the page cannot load its module, the single file takes over', () => {
  test('in a sandbox with no headers, with the query and the run', async () => {
    const url = await hostSite({});
    const frame = await visit(`${url}?week=3`, 'a sandbox');
    await expectRun(frame, expected, 'workers');
    expect(await frame.evaluate(() => location.href)).toBe(`${url}single.html?week=3${fragment}`);
    expect(await control(frame, 'Link to this run').inputValue()).toBe(url + fragment);
  });

  test('from disk', async () => {
    const url = pathToFileURL(join(DIST, 'site/index.html')).href;
    const page = await visit(url, 'a tab', { offline: true });
    await expectRun(page, expected, 'workers');
    expect(await control(page, 'Link to this run').inputValue()).toBe(url + fragment);
  });

  test('and says what to do if a policy forbids that too', async () => {
    const frame = await visit(await hostSite(STRICT_POLICY), 'a sandbox', { excused: /inline/ });
    await frame.getByText('its scripts are not allowed to run here').waitFor();
  });
});

describe('on a device that refuses shared memory', () => {
  /** Runs in the threaded worker, ahead of its own code. A page of memory is 64 KB. */
  function limitMemory(megabytes) {
    const construct = (Memory, [limits]) => {
      if (limits.shared && limits.maximum / 16 > megabytes) throw new RangeError('Out of memory');
      return new Memory(limits);
    };
    WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct });
  }

  test.each([
    [256, 'threads'],
    [0, 'workers'],
  ])('of over %i MB, the run is on %s', async (megabytes, mode) => {
    let limited = false;
    const url = await hostSite(OUR_HEADERS, (file, body) => {
      if (!/threads-.*\.js$/.test(file)) return body;
      limited = true;
      return `(${limitMemory})(${megabytes});${body}`;
    });
    await expectRun(await visit(url), expected, mode);
    expect(limited).toBe(true);
  });
});

describe('a page that cannot train says why', () => {
  const alertOf = (page) => eventually(() => textOf(page, '[role="alert"]:not(:empty)'));
  const entry = (change) => (file, body) => (/^assets\/index-.*\.js$/.test(file) ? change(body) : body);

  test.each([
    [
      "a policy without 'wasm-unsafe-eval'",
      "default-src 'self'; worker-src blob:",
      /needs 'wasm-unsafe-eval'/,
    ],
    ['a policy without blob: workers', "default-src 'self' 'wasm-unsafe-eval'", /needs blob: in worker-src/],
  ])('under %s', async (_, text, message) => {
    const page = await visit(await hostSite(policy(text)), 'a tab', { excused: /Content.Security.Policy/ });
    await alertOf(page).toMatch(message);
  });

  test.each([
    ['with WebAssembly turned off', (code) => `delete self.WebAssembly;${code}`, /WebAssembly turned off/],
    ['that cannot parse its code', (code) => `${code} @ @`, /too old for Prunelab/],
    ['that did not get its code', () => null, /could not be loaded/],
  ])('in a browser %s', async (_, change, message) => {
    const page = await visit(await hostSite({}, entry(change)), 'a tab', { excused: /token/ });
    await alertOf(page).toMatch(message);
  });

  test('in a browser without SIMD', async () => {
    /** Such a browser does not know the type v128, which is the byte 0x7b. */
    function forgetSimd() {
      const { validate } = WebAssembly;
      WebAssembly.validate = (bytes) => !new Uint8Array(bytes).includes(0x7b) && validate(bytes);
      WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('invalid value type'));
    }
    const url = await hostSite(
      {},
      entry((code) => `(${forgetSimd})();${code}`),
    );
    await alertOf(await visit(url)).toMatch(/lacks WebAssembly SIMD/);
  });
});
