/** Where the shipped files are that are too large for every build. Importing `prunelab/mnist` fills it. */
export const addresses = new Map<string, URL>();
