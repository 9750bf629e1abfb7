import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { request } from 'node:http';
import { Server } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test, vi } from 'vitest';
import { command } from '../../web/cli/commands/serve.ts';
import { DIST, prunelab } from '../web/built.js';
import { startServer, useFolders } from './support.js';

vi.mock('../../web/library/platforms/folders.ts', () => ({ SITE_FOLDER: 'public' }));

const folder = useFolders()({
  'secret.txt': 'secret',
  'site-private/secret.txt': 'secret',
  'site/.env': 'secret',
  'site/.git/config': 'secret',
  'site/index.html': 'page',
  'site/assets/app.js': 'script',
  'site/_headers': '# A comment\n/*\n  X-All: yes\n\n/assets/*\n  X-Assets: yes\n',
});
let port;

beforeAll(async () => {
  cpSync(join(DIST, 'node'), join(folder, 'node'), { recursive: true });
  const { url, stop } = await startServer([process.execPath, 'node/cli.js', 'serve', '--port', '0'], {
    cwd: folder,
  });
  port = new URL(url).port;
  return stop;
});

/** Unlike fetch, this sends a path just as it is written. */
async function ask(path, options) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('serve listens on loopback unless told', async ({ onTestFinished }) => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  await command.run({ operands: [], flags: { port: '0' } });
  const [server] = listen.mock.contexts;
  onTestFinished(() => server.close());
  expect(server.address().address).toBe('127.0.0.1');
  expect(prunelab('serve', '--host=', '--port', port).stderr).toMatch(/host must be an address/);
});

test('each path gets the headers of its own rules', async () => {
  const [page, script] = [await ask('/?theme=dark'), await ask('/assets/app.js')];
  expect([page.body, page.headers['x-all'], page.headers['x-assets']]).toEqual(['page', 'yes', undefined]);
  expect(script).toMatchObject({ body: 'script', headers: { 'x-all': 'yes', 'x-assets': 'yes' } });
});

test.each([
  '/secret.txt',
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/..%2fsecret.txt',
  '/..\\secret.txt',
  '/assets/../../site-private/secret.txt',
  '/.env',
  '/%2Eenv',
  '/.git/config',
  '/assets/',
  '/index.html%00',
  '/%',
])('%s is not served', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: '' });
});

test('it answers GET and HEAD alone, and outlives a range that makes no sense', async () => {
  for (const method of ['POST', 'PUT', 'DELETE', 'PATCH']) {
    expect(await ask('/index.html', { method })).toMatchObject({
      status: 405,
      headers: { allow: 'GET, HEAD' },
    });
  }
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
  expect(await ask('/', { headers: { range: 'bytes=3-1' } })).toMatchObject({ status: 200, body: 'page' });
});
