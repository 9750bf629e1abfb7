import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { encodeFragment } from '../../web/spec/link.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { QUIET_FLAGS } from '../chromium-flags.mjs';

const DIST = resolve(process.env.PRUNELAB_DIST ?? 'dist');
const SUB_PATH = '/courses/ml-101/lab/';
const PATIENCE_MS = 20_000;

/**
 * Each new window would load the address bar's pop-ups, which take as long as the page under test. This list
 * replaces Playwright's own, so it repeats those of its entries that keep the browser quiet and steady.
 */
const UNWANTED_FEATURES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'OptimizationHints', 'PreconnectToSearch'],
  ...['NetworkTimeServiceQuerying', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'PaintHolding'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose'],
];

const FLAGS = [`--disable-features=${UNWANTED_FEATURES}`, ...QUIET_FLAGS];

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A sandboxed frame needs the first, which GitHub Pages sends. The second is as strict as a host can be. */
const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
};

const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  'Document-Isolation-Policy': 'isolate-and-require-corp',
};

/** The two kinds of host, by the way that the page should run on each. */
export const MODES = ['threads', 'workers'];

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return server;
}

function serveSite(headers) {
  return listen(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    const body =
      pathname.startsWith(SUB_PATH) && (await readFile(join(DIST, 'site', file)).catch(() => null));
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { ...headers, 'Content-Type': type }).end(body || '');
  });
}

/** A course page with no headers, which frames `?src` and keeps the messages that it hears. */
function serveCourse() {
  return listen((request, response) => {
    const query = new URL(request.url, 'http://course').searchParams;
    const sandbox = query.has('sandbox') ? `sandbox="${query.get('sandbox')}"` : '';
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>
      <link rel="icon" href="data:,">
      <script>window.heard = []; addEventListener('message', (event) => heard.push(event.data));</script>
      <iframe width="1300" height="720" ${sandbox} src="${query.get('src')?.replaceAll('&', '&amp;')}"></iframe>`);
  });
}

/**
 * Chromium, and the built site on loopback. The site is always under a sub-path and a strict content policy,
 * and a test fails if its page throws, breaks that policy or asks anything of another host.
 */
export function useBrowser() {
  let browser;
  let servers;

  beforeAll(async () => {
    servers = {
      threads: await serveSite({ ...HEADERS, ...ISOLATION }),
      workers: await serveSite(HEADERS),
      course: await serveCourse(),
    };
    browser = await chromium.launch({ executablePath: process.env.PRUNELAB_CHROMIUM, args: FLAGS });
  }, PATIENCE_MS);

  afterAll(async () => {
    await browser?.close();
    for (const server of Object.values(servers)) server.close();
  }, PATIENCE_MS);

  const siteUrl = (mode) => `http://127.0.0.1:${servers[mode].address().port}${SUB_PATH}`;
  // To a browser, localhost and 127.0.0.1 are different sites.
  const courseUrl = (query) =>
    `http://localhost:${servers.course.address().port}/?${new URLSearchParams(query)}`;

  /** Playback is off unless a test asks for it, as it takes seconds. */
  async function newPage(options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    context.on('request', (request) => {
      if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
        faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  }

  async function open(mode, fragment = '', options = {}) {
    const page = await newPage(options);
    await page.goto(siteUrl(mode) + fragment);
    return page;
  }

  return { siteUrl, courseUrl, newPage, open };
}

export const fragmentFor = (choices, outcome) => encodeFragment({ spec: resolveSpec(choices), outcome });

/** Runs the built command and reads its JSON. Rejects unless it exits with 0. */
export async function command(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(DIST, 'node/cli.js'),
    ...args,
    '--json',
  ]);
  return JSON.parse(stdout);
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });
