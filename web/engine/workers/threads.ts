import { expose } from 'comlink';
import create from '#wasm/threads-web.mjs';
import { Host } from '../host.ts';

expose(new Host(create));
