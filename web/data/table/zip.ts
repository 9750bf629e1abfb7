import { LIMITS } from '../../spec/limits.ts';
import { gunzip, join, tooLarge } from './gzip.ts';

// read-excel-file unpacks with no limit on size, checks no checksum, and starts workers for large entries.
// So a workbook is unpacked here, and handed on as an archive with nothing left to unpack.

export type Files = Map<string, Uint8Array>;

const [LOCAL, CENTRAL, END, END_64_LOCATOR] = [0x04034b50, 0x02014b50, 0x06054b50, 0x07064b50];
const IN_EXTRA_FIELD = 0xffffffff;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);

/** A record of `length` bytes, zero but for these 32-bit values at their offsets. */
function record(length: number, values: Record<number, number>): Uint8Array {
  const view = new DataView(new ArrayBuffer(length));
  for (const [at, value] of Object.entries(values)) view.setUint32(Number(at), value, true);
  return new Uint8Array(view.buffer);
}

function* entriesOf(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (u32(end) !== END) end--;
  let at = end >= 20 && u32(end - 20) === END_64_LOCATOR ? u32(u32(end - 12) + 48) : u32(end + 16);
  while (u32(at) === CENTRAL) {
    const extra = at + 46 + u16(at + 28);
    let large = extra;
    while (large < extra + u16(at + 30) && u16(large) !== 1) large += 4 + u16(large + 2);
    let taken = 0;
    const field = (offset: number) =>
      u32(at + offset) === IN_EXTRA_FIELD ? u32(large + 4 + 8 * taken++) : u32(at + offset);
    const [size, packedSize, local] = [field(24), field(20), field(42)];
    const start = local + 30 + u16(local + 26) + u16(local + 28);
    yield {
      path: new TextDecoder().decode(bytes.subarray(at + 46, extra)),
      stored: u16(at + 10) === 0,
      checksum: u32(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    };
    at = extra + u16(at + 30) + u16(at + 32);
  }
}

/** Unpacks the entries whose paths match. A damaged directory throws a RangeError. */
export async function unzip(bytes: Uint8Array, name: string, wanted: RegExp): Promise<Files> {
  const files: Files = new Map();
  let room: number = LIMITS.fileBytes;
  for (const { path, stored, checksum, size, packed } of entriesOf(bytes)) {
    if (!wanted.test(path)) continue;
    if (Math.max(size, packed.length) > room) throw tooLarge(name, 'unpacks to');
    // Framed as gzip, an entry has its checksum and its stated size checked by the platform.
    const file = stored
      ? packed
      : await gunzip(join([GZIP_HEADER, packed, record(8, { 0: checksum, 4: size })]), name, room);
    room -= file.length;
    files.set(path, file);
  }
  return files;
}

/** An archive without compression or checksums. */
export function zip(files: Files): Uint8Array<ArrayBuffer> {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const [path, file] of files) {
    const name = new TextEncoder().encode(path);
    const size = file.length;
    body.push(record(30, { 0: LOCAL, 18: size, 22: size, 26: name.length }), name, file);
    directory.push(record(46, { 0: CENTRAL, 20: size, 24: size, 28: name.length, 42: offset }), name);
    offset += 30 + name.length + size;
  }
  const listing = join(directory);
  const end = record(22, { 0: END, 8: files.size * 0x10001, 12: listing.length, 16: offset });
  return join([...body, listing, end]);
}
