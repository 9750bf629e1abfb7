import { createBrowserEngine } from '../engine/browser.ts';
import { App } from './components/app.ts';
import { Address } from './state/address.ts';
import { Store } from './state/store.ts';

// Back undoes a change, which is no reason for the page to move.
history.scrollRestoration = 'manual';

const store = new Store(createBrowserEngine(), new Address());
store.visit();
addEventListener('popstate', () => store.visit());
document.body.append(new App(store));
