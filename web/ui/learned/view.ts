import { html } from 'lit';
import type { Store } from '../state/store.ts';
import { bar } from './bar.ts';
import './cards-view.ts';
import type { Scene } from './scene.ts';
import './scene-slot.ts';

const cards = (scene: Scene) => html`<pl-learned-cards .scene=${scene}></pl-learned-cards>`;

export const render = (store: Store) =>
  html`${bar(store)}<pl-scene-slot .store=${store} .content=${cards}></pl-scene-slot>`;
