// The single file is a shell around four things: the run, where it came from, any MNIST files, and the kit.
// The kit is the same in every file: the code, the styles, the engine, the small data sets and the licences.

import { toBytes } from '../../share/packed.ts';
import shell from './shell.html?raw';

export interface Origin {
  /** The site that the file's links point to. */
  url: string;
  /** The options of an embed. */
  query: string;
}

export interface Contents {
  kit: string;
  runFile: string;
  origin: Origin;
  /** Gzipped files in Base64, by name. */
  files: [string, string][];
}

/** In JSON a `<` can stand only in a string, where its escape means the same and cannot end the element. */
const jsonElement = (id: string, json: string) =>
  `<script type="application/json" id="${id}">${json.replaceAll('<', '\\u003c')}</script>`;

export function singleFile({ kit, runFile, origin, files }: Contents): string {
  const elements = [
    jsonElement('prunelab-run', runFile),
    jsonElement('prunelab-origin', JSON.stringify(origin)),
    ...files.map(([name, base64]) => `<script type="text/plain" data-file="${name}">${base64}</script>`),
    kit,
  ];
  return shell.split('<!--contents-->').join(elements.join('\n'));
}

/** Takes the kit alone, and so leaves out whatever a host has added to the page. */
export const kitIn = (page: string) => page.match(/<prunelab-kit .*<\/prunelab-kit>/s)?.[0];

export const textOf = (id: string) => document.getElementById(id)?.textContent;

/** The gzipped files that this page holds, by name. */
export const heldFiles = () =>
  new Map(
    Array.from(document.querySelectorAll<HTMLElement>('script[data-file]'), (element) => [
      element.dataset.file as string,
      element,
    ]),
  );

/** Decoded here, as a host's content policy may forbid fetching a data: address. */
export const bytesIn = ({ textContent }: Element) => new Blob([toBytes(textContent ?? '')]);

export const unpack = (element: Element) =>
  new Response(bytesIn(element).stream().pipeThrough(new DecompressionStream('gzip')));
