import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * Serves the site on loopback, with the bench page beside it. An isolated host sends the site's `_headers`,
 * and a plain one sends none. `requested` collects the paths that were asked for.
 */
export async function serve({ site, benchPage, isolated }) {
  const wanted = readFileSync(join(site, '_headers'), 'utf8').matchAll(/^ +([\w-]+): (.+)$/gm);
  const headers = isolated ? [...wanted] : [];
  const [siteFiles, benchFiles] = [site, benchPage].map((folder) => sirv(folder, { dev: true, etag: true }));
  const requested = new Set();
  const server = createServer((request, response) => {
    requested.add(new URL(request.url, 'http://site').pathname);
    for (const [, name, value] of headers) response.setHeader(name, value);
    siteFiles(request, response, () => benchFiles(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    name: isolated ? 'isolated' : 'plain',
    isolated,
    url: `http://127.0.0.1:${server.address().port}/`,
    requested,
    close: () => server.close(),
  };
}
