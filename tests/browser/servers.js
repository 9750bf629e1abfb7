// The hosts of the browser tests, all on loopback.

import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const DIST = resolve(process.env.PRUNELAB_DIST ?? 'dist');
const SUB_PATH = '/courses/ml-101/lab/';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export const OUR_HEADERS = Object.fromEntries(
  readFileSync('public/_headers', 'utf8')
    .split('\n')
    .filter((line) => line.startsWith(' '))
    .map((line) => line.trim().split(': ')),
);

/** All that GitHub Pages sends. */
export const CORS = { 'Access-Control-Allow-Origin': '*' };

/** As strict as a host of the site can be. */
export const STRICT_POLICY = {
  'Content-Security-Policy':
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
};

export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return { port: server.address().port, close: () => server.close() };
}

/** The built site. `change` takes a file's path and bytes, or null if it has none, and gives what is sent. */
export async function serveSite(headers, change = (_, body) => body) {
  const server = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const file = pathname.slice(SUB_PATH.length).replace(/(?<=^|\/)$/, 'index.html');
    const body =
      pathname.startsWith(SUB_PATH) &&
      change(file, await readFile(join(DIST, 'site', file)).catch(() => null));
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { ...headers, 'Content-Type': type }).end(body || '');
  });
  return { ...server, url: `http://127.0.0.1:${server.port}${SUB_PATH}` };
}

/** The address of a site that lasts for one test. */
export async function hostSite(headers, change) {
  const { url, close } = await serveSite(headers, change);
  onTestFinished(close);
  return url;
}

/** A course page with no headers, which frames `?src` and keeps the messages that it hears. */
export async function serveCourse() {
  const server = await listen((request, response) => {
    const query = new URL(request.url, 'http://course').searchParams;
    const sandbox = query.has('sandbox') ? `sandbox="${query.get('sandbox')}"` : '';
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>
      <link rel="icon" href="data:,">
      <script>window.heard = []; addEventListener('message', (event) => heard.push(event.data));</script>
      <iframe width="1300" height="720" ${sandbox} src="${query.get('src')?.replaceAll('&', '&amp;')}"></iframe>`);
  });
  // To a browser, localhost and 127.0.0.1 are different sites.
  return { ...server, url: `http://localhost:${server.port}/` };
}
