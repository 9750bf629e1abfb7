import { createBrowserEngine } from '../engine/browser.ts';
import { App } from './components/app.ts';
import { asksForEmbed } from './embed/options.ts';
import { Address } from './state/address.ts';
import { restingEngine, startUnasked, whenSeen } from './state/framed.ts';
import { isFramed } from './state/parent.ts';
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
  document.body.append(new App(store));
}

if (asksForEmbed(site.query, isFramed)) {
  import('./embed/start.ts').then(
    ({ startEmbed }) => startEmbed(),
    () => document.body.append('Prunelab could not be loaded. Check the connection and reload.'),
  );
} else startPage();
