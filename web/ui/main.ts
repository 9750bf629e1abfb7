import { createBrowserEngine } from '../engine/browser.ts';
import { App } from './components/app.ts';
import { asksForEmbed, IN_FULL, readOptions } from './embed/options.ts';
import { Address } from './state/address.ts';
import { restingEngine, startUnasked, whenSeen } from './state/framed.ts';
import { isFramed, isInElement } from './state/parent.ts';
import { site } from './state/site.ts';
import { Store } from './state/store.ts';

// Back undoes a change, which is no reason for the page to move.
history.scrollRestoration = 'manual';

function startPage() {
  const store = new Store(isFramed ? restingEngine() : createBrowserEngine(), new Address());
  const visit = () => {
    store.visit({ autostart: !isFramed });
    if (isFramed) void whenSeen().then(() => startUnasked(store));
  };
  visit();
  addEventListener('popstate', visit);
  // In a frame, a query that names no option may hold one that is misspelt.
  document.body.append(new App(store, isFramed ? readOptions(site.query).faults : []));
}

const isInFull = new URLSearchParams(location.search).has(IN_FULL);

if (isInElement || (asksForEmbed(site.query) && !isInFull)) {
  import('./embed/start.ts').then(
    ({ startEmbed }) => startEmbed(),
    () => document.body.append('Prunelab could not be loaded. Check the connection and reload.'),
  );
} else startPage();
