/** MurmurHash3's finalizer: every input bit reaches every output bit. */
function avalanche(word: number): number {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}

/**
 * 64 bits, as hex, over a list of texts and arrays. It detects accidents and is no signature. The platform's
 * SHA-256 will not do, as a page served over plain HTTP does not have it. Stored links depend on every bit.
 */
export function hash(...parts: (string | ArrayBufferView)[]): string {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  const absorb = (word: number) => {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(((high << 13) | (high >>> 19)) + low, 0x85ebca77);
  };
  for (const part of parts) {
    const bytes = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const length = view.byteLength;
    let at = 0;
    for (; at + 4 <= length; at += 4) absorb(view.getInt32(at, true));
    for (; at < length; at++) absorb(view.getUint8(at));
    absorb(length);
  }
  return [avalanche(high), avalanche(low + high)].map((word) => word.toString(16).padStart(8, '0')).join('');
}
