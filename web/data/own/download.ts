import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { join, tooLarge } from '../table/gzip.ts';
import { shown } from '../table/wording.ts';
import { shortName } from './naming.ts';

/** Gathers a stream whose length is not known, and stops at the limit. `next` gives nothing at its end. */
export async function gather(
  next: () => Promise<Uint8Array | undefined>,
  name: string,
  onBytes?: (received: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = [];
  let received = 0;
  for (let piece = await next(); piece; piece = await next()) {
    received += piece.length;
    if (received > LIMITS.fileBytes) throw tooLarge(name, 'is');
    pieces.push(piece);
    onBytes?.(received);
  }
  return join(pieces);
}

interface DownloadOptions {
  /** Hears the share received, where the server states a length. */
  onProgress?: ((share: number) => void) | undefined;
  signal?: AbortSignal | undefined;
  /** A limit below the usual one. */
  mostBytes?: number | undefined;
}

/** Sends no cookie and no referrer. */
export async function download(url: string, options: DownloadOptions = {}) {
  const { onProgress, signal, mostBytes = LIMITS.fileBytes } = options;
  const name = shortName(url);
  const failure = (cause: string) =>
    new InputError(
      `${shown(name)} could not be fetched: ${cause}. Check the address, or save the file and give that.`,
    );
  const stopper = new AbortController();
  signal?.addEventListener('abort', () => stopper.abort());
  try {
    const response = await fetch(url, {
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: stopper.signal,
    });
    if (!response.ok || !response.body) throw failure(`the server gave status ${response.status}`);
    const length = Number(response.headers.get('Content-Length'));
    if (length > mostBytes) throw tooLarge(name, 'is');
    const reader = response.body.getReader();
    return await gather(
      async () => (await reader.read()).value,
      name,
      (received) => {
        if (received > mostBytes) throw tooLarge(name, 'is');
        if (length > 0) onProgress?.(Math.min(1, received / length));
      },
    );
  } catch (error) {
    throw error instanceof InputError
      ? error
      : failure('its server cannot be reached, or refuses other sites');
  } finally {
    stopper.abort();
  }
}
