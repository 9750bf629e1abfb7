/** @typedef {ReturnType<typeof targetOf>} Target */

/**
 * What every bundle is built from, and where it goes.
 * @param {string} out
 * @param {string} wasm The folder of the compiled core.
 */
export function targetOf(out, wasm) {
  /** @type {import('vite').InlineConfig} */
  const common = { configFile: false, logLevel: 'warn', resolve: { alias: { '#wasm': wasm } } };
  return { out, wasm, common };
}
