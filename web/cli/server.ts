import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../spec/errors.ts';

/** Each rule of a `_headers` file is a path, which may end in *, and then its headers, indented. */
function readRules(text: string) {
  return [...text.matchAll(/^(\/\S*?)(\*?)\r?\n((?:[ \t]+.*\r?\n?)+)/gm)].map(
    ([, path = '', star, lines = '']) => ({
      covers: (asked: string) => (star ? asked.startsWith(path) : asked === path),
      headers: [...lines.matchAll(/^\s+([\w-]+): (.+)$/gm)],
    }),
  );
}

/** A name that starts with a dot, however it is spelled. That covers `..` too. */
const HIDDEN = /(\/|\\|%2f|%5c)(\.|%2e)/i;

/** Serves the site's files, with the headers that its `_headers` asks of a static host. Returns the port. */
export async function serveSite(folder: string, host: string, port: number): Promise<number> {
  const rules = readRules(await readFile(join(folder, '_headers'), 'utf8'));
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    for (const { headers } of rules.filter((rule) => rule.covers(path))) {
      for (const [, name = '', value = ''] of headers) response.setHeader(name, value);
    }
    // sirv throws on a range that ends before it starts, and the page asks for none.
    delete request.headers.range;
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!path.startsWith('/') || HIDDEN.test(path)) response.writeHead(404).end();
    else files(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new InputError(`Port ${port} is in use: choose another with --port.`);
    throw new InputError(
      `Prunelab cannot listen on ${host}, port ${port} (${code}): check --host and --port.`,
    );
  }
  return (server.address() as AddressInfo).port;
}
