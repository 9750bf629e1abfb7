import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { encodeFragment } from '../../web/spec/link.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { QUIET_FLAGS } from '../chromium-flags.mjs';
import { CORS, DIST, OUR_HEADERS, STRICT_POLICY, serveCourse, serveSite } from './servers.js';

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

/** The two kinds of host, by the way that the page should run on each. */
export const MODES = ['threads', 'workers'];

/**
 * Chromium, and the built site on loopback. The site is always under a sub-path and a strict content policy,
 * and a test fails if its page throws, breaks that policy or asks anything of another host.
 */
export function useBrowser() {
  let browser;
  let servers;

  beforeAll(async () => {
    servers = {
      threads: await serveSite({ ...STRICT_POLICY, ...OUR_HEADERS }),
      workers: await serveSite({ ...STRICT_POLICY, ...CORS }),
      course: await serveCourse(),
    };
    browser = await chromium.launch({ executablePath: process.env.PRUNELAB_CHROMIUM, args: FLAGS });
  }, PATIENCE_MS);

  afterAll(async () => {
    await browser?.close();
    for (const server of Object.values(servers)) server.close();
  }, PATIENCE_MS);

  const siteUrl = (mode) => servers[mode].url;
  const courseUrl = (query) => `${servers.course.url}?${new URLSearchParams(query)}`;

  /** Playback is off unless a test asks for it, as it takes seconds. `excused` matches the faults that it plans. */
  async function newPage({ excused, ...options } = {}) {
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
      if (!/^(blob:|data:|file:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
        faults.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !excused?.test(fault))).toEqual([]);
    });
    return page;
  }

  async function open(mode, fragment = '', options = {}) {
    const page = await newPage(options);
    await page.goto(siteUrl(mode) + fragment);
    return page;
  }

  /** Opens a course page that frames `src`, with a `sandbox` if one is given, and gives the frame. */
  async function openFramed(page, attributes) {
    await page.goto(courseUrl(attributes));
    return (await page.waitForSelector('iframe')).contentFrame();
  }

  return { siteUrl, courseUrl, newPage, open, openFramed };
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
