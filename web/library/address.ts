/** Where `prunelab serve` puts the page, and so where a link points unless told. */
export const DEFAULT_PORT = 4173;
export const DEFAULT_BASE_URL = `http://localhost:${DEFAULT_PORT}/`;
