// The user's data as it travels in a link or a run file: gzipped, and written in base64url.

import { InputError } from '../spec/errors.ts';

/** A table, or the images and labels of an IDX pair. */
export interface Packed {
  data: string;
  labels?: string | undefined;
}

/** A multiple of three, so that no piece but the last is padded. */
const PIECE_BYTES = 3 * 2048;

export function toText(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    // Spreading the bytes would take several times as long.
    const base64 = btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE_BYTES)));
    pieces.push(base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
  }
  return pieces.join('');
}

/** Takes plain base64 too. Packed data comes back still gzipped, which every reader takes. */
export function toBytes(text: string): Uint8Array<ArrayBuffer> {
  let binary: string;
  try {
    binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw new InputError('The data that came with this run is damaged. Ask for it again.');
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
