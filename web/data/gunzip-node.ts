import { Duplex } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** Node's DecompressionStream works in pieces of 16 KB, and spends most of its time in passing them on. */
export const gunzipStream = () =>
  Duplex.toWeb(createGunzip({ chunkSize: 2 ** 20 })) as unknown as ReadableWritablePair<
    Uint8Array,
    BufferSource
  >;
