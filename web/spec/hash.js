/** MurmurHash3's finalizer: every input bit reaches every output bit. */
function avalanche(word) {
  const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
  return (b ^ (b >>> 16)) >>> 0;
}
function absorb(state, words) {
  let low = state[0];
  let high = state[1];
  for (let at = 0; at < words.length; at++) {
    low = Math.imul(low ^ words[at], 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul((((high << 13) | (high >>> 19)) + low) | 0, 0x85ebca77);
  }
  state.set([low, high]);
}
/**
 * 64 bits, as hex, over a list of texts and arrays. It detects accidents and is no signature. The platform's
 * SHA-256 will not do, as a page served over plain HTTP does not have it. Stored links depend on every bit.
 */
export function hash(...parts) {
  const state = new Int32Array([0x243f6a88, 0x13198a2e]);
  for (const part of parts) {
    const source = typeof part === 'string' ? new TextEncoder().encode(part) : part;
    const view = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    const bytes = view.byteOffset % 4 === 0 ? view : view.slice();
    const whole = bytes.length >>> 2;
    absorb(state, new Int32Array(bytes.buffer, bytes.byteOffset, whole));
    absorb(state, Int32Array.of(...bytes.subarray(4 * whole), bytes.length));
  }
  const [low = 0, high = 0] = state;
  return [avalanche(high), avalanche(low + high)].map((word) => word.toString(16).padStart(8, '0')).join('');
}
