import { html } from 'lit';
import type { Store } from '../state/store.ts';
import './search-view.ts';
import './smallest.css';
import './sweep-view.ts';

export const render = (store: Store) => html`
  <pl-size-search class="panel" .store=${store}></pl-size-search>
  <pl-sweep class="panel" .store=${store}></pl-sweep>
`;
