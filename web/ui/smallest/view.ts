import { html } from 'lit';
import type { Store } from '../state/store.ts';
import './search-view.ts';
import './smallest.css';
import './sweep-view.ts';

export const render = (store: Store) => html`
  <p class="hint nothing-offered">A search or a sweep would change what is fixed here. “Open in full” has both.</p>
  <pl-size-search class="panel" .store=${store}></pl-size-search>
  <pl-sweep class="panel" .store=${store}></pl-sweep>
`;
