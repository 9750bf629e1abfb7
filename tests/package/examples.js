import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../wasm/toolchain/shell.mjs';

export const readPage = (page) => readFileSync(join(ROOT, page), 'utf8');

/** A page's ```sh and ```js blocks. `mark` is the text of a comment on the line before one. */
export function examplesOf(page) {
  const text = readPage(page);
  return [...text.matchAll(/^(?:<!-- (.+) -->\n)?```(sh|js)\n([\s\S]*?)^```/gm)].map((found) => {
    const [, mark, language, code] = found;
    return { mark, language, code, line: text.slice(0, found.index).split('\n').length };
  });
}
