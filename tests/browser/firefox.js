// Playwright needs its own build of Firefox, so the stock one is driven by WebDriver: JSON over HTTP.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll } from 'vitest';
import { ensureFirefox } from '../firefox.mjs';
import { listen } from './servers.js';

const PATIENCE_MS = 20_000;

/** Firefox reaches loopback directly. Whatever else it may want goes to a proxy of ours, which refuses it. */
const offline = (proxyPort) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
});

const STEADY = {
  'dom.maxHardwareConcurrency': 2,
  'ui.prefersReducedMotion': 1,
  // The driver would let a file read its neighbours, which a user's Firefox does not.
  'security.fileuri.strict_origin_policy': true,
};

/** One tab of a headless Firefox, whose downloads go to a folder. */
export function useFirefox(downloads) {
  let proxy;
  let server;
  let address;

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  beforeAll(async () => {
    const { binary, driver, env } = ensureFirefox();
    proxy = await listen((_, response) => response.writeHead(403).end());
    server = spawn(driver, ['--port=0'], {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [greeting] = await once(server.stdout, 'data');
    address = `http://${String(greeting).match(/127\.0\.0\.1:\d+/)}/session`;
    const saving = { 'browser.download.folderList': 2, 'browser.download.dir': downloads };
    const prefs = { ...offline(proxy.port), ...STEADY, ...saving };
    const options = { binary, prefs, args: ['--headless', '--width=1366', '--height=900'] };
    const alwaysMatch = { 'moz:firefoxOptions': options, timeouts: { implicit: PATIENCE_MS } };
    address += `/${(await send('', { capabilities: { alwaysMatch } })).sessionId}`;
  });

  afterAll(async () => {
    await send('', undefined, 'DELETE').finally(() => {
      server.kill();
      proxy.close();
    });
  });

  /** Waits for an element, by a CSS selector or an XPath. */
  const find = (value) =>
    send('/element', { using: value.startsWith('/') ? 'xpath' : 'css selector', value });
  const act = async (selector, action, body) =>
    send(`/element/${Object.values(await find(selector))}/${action}`, body);

  return {
    send,
    find,
    /** Afresh, even if only the fragment differs. */
    async open(url) {
      await send('/url', { url: 'about:blank' });
      await send('/url', { url });
    },
    enterFrame: async () => send('/frame', { id: await find('iframe') }),
    textOf: (selector) => act(selector, 'property/textContent'),
    press: (label) => act(`//button[starts-with(normalize-space(), "${label}")]`, 'click', {}),
    type: (selector, text) => act(selector, 'value', { text }),
  };
}
