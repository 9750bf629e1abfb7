import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../spec/errors.ts';

/** Serves the site's files, with the headers that its `_headers` asks of a static host. Returns the port. */
export async function serveSite(folder: string, host: string, port: number): Promise<number> {
  const headers = [...(await readFile(join(folder, '_headers'), 'utf8')).matchAll(/^ +([\w-]+): (.+)$/gm)];
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [, name = '', value = ''] of headers) response.setHeader(name, value);
    files(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new InputError(`Port ${port} is in use: choose another with --port.`);
  }
  return (server.address() as AddressInfo).port;
}
