// The build points `#wasm/` at the folder that Emscripten writes.
declare module '#wasm/*.mjs' {
  const create: import('./core.ts').CreateModule;
  export default create;
}

declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(
    port: import('node:worker_threads').MessagePort | import('node:worker_threads').Worker,
  ): import('comlink').Endpoint;
}
