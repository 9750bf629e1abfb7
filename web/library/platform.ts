import type { DataFile } from '../data/own/source.ts';
import type { Engine } from '../engine/engine.ts';

/** All that the library asks of Node or of a browser. `#platform` in package.json picks one for each bundle. */
export interface LibraryPlatform {
  /** Its workers start with the first run. */
  engine: Engine;
  /** A file of the built-in data. */
  readShipped(file: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Reads what is no http(s) URL. The name that comes back holds no folder. `field` is for messages. */
  readPath(path: string, field: string): Promise<DataFile>;
  /** Rejects if a model could not be saved there. */
  checkDestination(path: string): Promise<void>;
  save(path: string, contents: string | Uint8Array<ArrayBuffer>): Promise<void>;
}
