import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The build puts all of the Node code in one folder, beside the site. */
export const NODE_FOLDER = dirname(fileURLToPath(import.meta.url));
export const SITE_FOLDER = join(NODE_FOLDER, '../site');
