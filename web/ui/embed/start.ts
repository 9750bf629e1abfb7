import { whenSeen } from '../state/framed.ts';
import { isInElement } from '../state/parent.ts';
import { site } from '../state/site.ts';
import { EmbedStore } from './embed-store.ts';
import { readOptions } from './options.ts';
import { EmbedPage } from './page.ts';
import { Remote, reportSize } from './remote.ts';

/** With no drawer to take it, a browser would open a dropped file in place of the embed. */
function refuseDrops(store: EmbedStore) {
  for (const type of ['dragover', 'drop'] as const) {
    addEventListener(type, (event) => {
      const isTaken = event.defaultPrevented || (event.target as Element).matches?.('[type="file"]');
      if (isTaken || store.takesFiles || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') store.deny(['data']);
    });
  }
}

export function startEmbed(): void {
  const store = new EmbedStore();
  const page = new EmbedPage(store);
  const { options, faults } = readOptions(site.query);
  store.configure(options, faults);
  store.author();
  refuseDrops(store);
  // These come ahead of what they ask for, which may be refused in its turn.
  for (const type of ['click', 'input']) addEventListener(type, () => store.dropDenial(), true);
  addEventListener('popstate', () => {
    store.author();
    store.recall();
    store.startIfDue();
  });

  if (isInElement) {
    document.documentElement.classList.add('auto-height');
    new Remote(store, () => page.isConnected || reportSize(document.body.appendChild(page)));
    return;
  }
  store.recall();
  document.body.append(page);
  void whenSeen().then(() => store.see());
}
