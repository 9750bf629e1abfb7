import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The build puts all of the Node code in one folder, beside the site. */
export const NODE_FOLDER = dirname(fileURLToPath(import.meta.url));
export const SITE_FOLDER = join(NODE_FOLDER, '../site');

export const DEFAULT_PORT = 4173;
export const DEFAULT_BASE_URL = `http://localhost:${DEFAULT_PORT}/`;
