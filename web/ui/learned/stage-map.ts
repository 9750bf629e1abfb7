import { html } from 'lit';
import type { Store } from '../state/store.ts';
import './map-view.ts';
import type { Scene } from './scene.ts';
import './scene-slot.ts';
import './stage-map.css';

const map = (scene: Scene) => html`<pl-decision-map .scene=${scene}></pl-decision-map>`;

/** The decision map of a 2-D set, as the first screen shows it. */
export const render = (store: Store) => html`<pl-scene-slot .store=${store} .content=${map}></pl-scene-slot>`;
