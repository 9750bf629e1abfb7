import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Host } from '../host.ts';

// Emscripten's code starts each thread by loading its own file again, so it stays out of the bundle.
const { default: create } = await import(/* @vite-ignore */ workerData);
expose(new Host(create), nodeEndpoint(parentPort as MessagePort));
