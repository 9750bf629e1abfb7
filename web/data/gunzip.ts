/** `#gunzip` in package.json picks this, or Node's own. */
export const gunzipStream = (): ReadableWritablePair<Uint8Array, BufferSource> =>
  new DecompressionStream('gzip');
