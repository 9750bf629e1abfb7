import { html } from 'lit';
import type { Store } from '../state/store.ts';
import './figures-view.ts';
import './model.css';
import './model-view.ts';

export const render = (store: Store) => html`
  <div class="panels">
    <pl-model class="cards" .store=${store}></pl-model>
    <pl-figure-export class="panel" .store=${store}></pl-figure-export>
  </div>
`;
