// A course site on another origin, with no headers, whose page each test writes.

import { onTestFinished } from 'vitest';
import { listen } from './servers.js';

/** Keeps every event of every <prune-lab> in `window.events`, and every message in `window.heard`. */
const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
  <script>
    window.heard = [];
    window.events = [];
    addEventListener('message', ({ data }) => heard.push(data));
    for (const type of ['ready', 'done', 'error', 'resize']) {
      const keep = ({ target, detail }) => target.localName === 'prune-lab' && events.push({ type, id: target.id, detail });
      document.addEventListener(type, keep, true);
    }
  </script>`;

export async function showCourse(page, body) {
  const server = await listen((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(HEAD + body),
  );
  onTestFinished(server.close);
  await page.goto(`http://localhost:${server.port}/`);
}

export const frameOf = async (page, selector = 'iframe') =>
  (await page.waitForSelector(selector, { state: 'attached' })).contentFrame();

export const eventsOf = (page, type) =>
  page.evaluate((type) => events.filter((event) => event.type === type).map(({ detail }) => detail), type);

/** How far a frame's content goes beyond it, across and down. */
export const overflowOf = (frame) =>
  frame.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });

/** The link that "Open in full" has. */
export const fullLink = (frame) => frame.getByRole('link', { name: 'Open in full' }).getAttribute('href');

export const trained = (frame) => frame.locator('main[data-status="done"]').waitFor();
