import { gunzipStream } from '#gunzip';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { allocate, shown } from './wording.ts';

export const startsWith = (bytes: Uint8Array, ...magic: number[]) =>
  magic.every((byte, at) => bytes[at] === byte);

export const isGzip = (bytes: Uint8Array) => startsWith(bytes, 0x1f, 0x8b);

export function tooLarge(name: string, verb: string): InputError {
  const limit = `${LIMITS.fileBytes / 1e6} MB`;
  return new InputError(`${shown(name)} ${verb} more than ${limit}, which is the limit. Use a part of it.`);
}

export function join(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const joined = allocate<Uint8Array<ArrayBuffer>>(Uint8Array, length);
  let filled = 0;
  for (const piece of pieces) {
    joined.set(piece, filled);
    filled += piece.length;
  }
  return joined;
}

/** A browser unpacks all of a piece at once, and a piece can grow a thousandfold. */
const PIECE_BYTES = 16_384;

/** Yields what gzipped bytes hold, unpacking little more than has been asked for. */
export async function* inflate(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  let at = 0;
  const packed = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at >= bytes.length) return stream.close();
      stream.enqueue(new Uint8Array(bytes.subarray(at, at + PIECE_BYTES)));
      at += PIECE_BYTES;
    },
  });
  const reader = packed.pipeThrough(gunzipStream()).getReader();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export async function gunzip(bytes: Uint8Array, name: string, room: number = LIMITS.fileBytes) {
  const pieces: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const piece of inflate(bytes)) {
      length += piece.length;
      if (length > room) break;
      pieces.push(piece);
    }
  } catch {
    throw new InputError(`${shown(name)} is damaged or cut short, and cannot be unpacked. Get a new copy.`);
  }
  if (length > room) throw tooLarge(name, 'unpacks to');
  return join(pieces);
}

/** A file's contents, unpacked if it is gzipped, within the limit on size. */
export async function contentsOf(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  if (bytes.length > LIMITS.fileBytes) throw tooLarge(name, 'is');
  return isGzip(bytes) ? gunzip(bytes, name) : bytes;
}
