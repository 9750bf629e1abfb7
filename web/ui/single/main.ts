// The entry of the single file. It stands in for the site, and then starts the page.

import '../styles/index.css';
import { messageOf } from '../../spec/errors.ts';
import icon from '../icon.svg?no-inline';
import { site } from '../state/site.ts';
import { bytesIn, heldFiles, type Origin, textOf, unpack } from './contents.ts';
import { openRun } from './open-run.ts';

/** The site's own copy holds no run and no origin. It is opened in place of the page beside it. */
function findOrigin(): Origin {
  const stored = textOf('prunelab-origin');
  if (stored) return JSON.parse(stored);
  const url = site.url.replace(/[^/]*$/, location.protocol === 'file:' ? 'index.html' : '');
  return { url, query: location.search };
}

async function findData(): Promise<typeof site.dataFile> {
  const held = heldFiles();
  const tables = new Map<string, Blob>();
  const unpacking = [...held].filter(([name]) => name.endsWith('.csv'));
  await Promise.all(unpacking.map(async ([name, element]) => tables.set(name, await unpack(element).blob())));
  return (name) => {
    const element = held.get(name);
    if (element) return tables.get(name) ?? bytesIn(element);
    throw new Error(
      'it is not in this copy of Prunelab. Open the link to this run in a new tab, when online',
    );
  };
}

async function start(notice: HTMLElement) {
  try {
    const { url, query } = findOrigin();
    Object.assign(site, { url, query: new URLSearchParams(query), dataFile: await findData() });
    const runFile = textOf('prunelab-run');
    if (runFile) await openRun(runFile);
    document.head.append(Object.assign(document.createElement('link'), { rel: 'icon', href: icon }));
    await import('../main.ts');
    notice.remove();
  } catch (error) {
    notice.role = 'alert';
    notice.textContent = `This file could not be opened. ${messageOf(error)}`;
  }
}

void start(document.getElementById('prunelab-starting') as HTMLElement);
