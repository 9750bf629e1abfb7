// What an instructor pastes into a course page.

import { type Options, writeOptions } from './options.ts';

export interface Embedding {
  /** The link to the run. */
  link: string;
  options: Options;
  /** Of a plain frame, in pixels. */
  height: number;
}

/** Braces, backticks and dollars too: Quarto, Jekyll and Moodle look for their own markup before HTML is parsed. */
const escaped = (text: string) =>
  text.replace(/&/g, '&amp;').replace(/[<>"`{}[\]$\\\p{Cc}]/gu, (mark) => `&#${mark.charCodeAt(0)};`);

const attributes = (pairs: [string, string | number][]) =>
  pairs.map(([name, value]) => `${name}="${escaped(String(value))}"`).join(' ');

/** Commas need no escape in a query, and a list reads better with them. */
function embedAddress({ link, options }: Omit<Embedding, 'height'>): string {
  const url = new URL(link);
  url.search = String(new URLSearchParams(writeOptions(options))).replaceAll('%2C', ',');
  return url.href;
}

function iframe(embedding: Embedding): string {
  return `<iframe ${attributes([
    ['title', embedding.options.title || 'Prunelab: a neural network that prunes itself'],
    ['width', '100%'],
    ['height', embedding.height],
    ['loading', 'lazy'],
    ['frameborder', 0],
    ['allow', 'clipboard-write'],
    ['src', embedAddress(embedding)],
  ])}></iframe>`;
}

function element({ link, options }: Embedding): string {
  const script = `<script ${attributes([['src', new URL('prune-lab.js', link).href]])} defer></script>`;
  return `${script}\n<prune-lab ${attributes([...writeOptions(options), ['src', link]])}></prune-lab>`;
}

const fenced = (opening: string, body: string) => `\`\`\`${opening}\n${body}\n\`\`\``;

export const SNIPPETS = {
  iframe: {
    label: 'iframe',
    hint: 'For Canvas, Moodle and any page. Paste it into the editor’s HTML view.',
    write: iframe,
  },
  quarto: {
    label: 'Quarto',
    hint: 'A raw HTML block, for a .qmd or R Markdown file.',
    write: (embedding) => fenced('{=html}', iframe(embedding)),
  },
  myst: {
    label: 'MyST',
    hint: 'For mystmd and Jupyter Book 2, whose theme sets the height: choose few views.',
    write: (embedding) => fenced(`{iframe} ${embedAddress(embedding)}`, ':width: 100%'),
  },
  sphinx: {
    label: 'Sphinx',
    hint: 'For MyST files in Sphinx, and in Jupyter Book 1.',
    write: (embedding) => fenced('{raw} html', iframe(embedding)),
  },
  element: {
    label: '<prune-lab>',
    hint: 'For pages that allow a script. It sets its own height, and has events and methods.',
    write: element,
  },
} satisfies Record<string, { label: string; hint: string; write(embedding: Embedding): string }>;

export type SnippetName = keyof typeof SNIPPETS;
