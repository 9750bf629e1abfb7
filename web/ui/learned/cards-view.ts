import { html, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { given, View } from '../components/view.ts';
import './held-out-view.ts';
import { histogram } from './histogram.ts';
import './map-view.ts';
import './neurons-view.ts';
import { isFlat, type Pair } from './plane.ts';
import type { Scene } from './scene.ts';
import './try-view.ts';

const MOST_OPTIONS = 800;

/** Every view of a scene. It holds the choice of plane, which the map and the neurons share. */
class CardsView extends View {
  static override properties = { ...given('scene'), pair: { state: true } };
  declare scene: Scene;
  declare pair: Pair | undefined;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('scene') && changed.get('scene')?.dataset !== this.scene.dataset) this.pair = undefined;
  }

  protected override render() {
    const { scene, pair } = this;
    return html`
      <div class="stack">
        <div class="panel">
          <div class="panel-head">
            <h2>Decision map</h2>
            ${isFlat(scene) ? null : guard([scene.dataset, pair], () => this.#planeChooser())}
          </div>
          <pl-decision-map .scene=${scene} .pair=${pair}></pl-decision-map>
        </div>
        <pl-held-out class="panel" .scene=${scene}></pl-held-out>
      </div>
      <div class="stack">
        <div class="panel"><h2>Each neuron</h2><pl-neuron-tiles .scene=${scene} .pair=${pair}></pl-neuron-tiles></div>
        <pl-try class="panel" .scene=${scene}></pl-try>
        <div class="panel"><h2>Weights</h2>${histogram(scene)}</div>
      </div>
    `;
  }

  #planeChooser() {
    const switchPlane = () => {
      this.pair = this.pair ? undefined : [0, 1];
    };
    return html`
      <select aria-label="Plane of the map" @change=${switchPlane}>
        <option .selected=${!this.pair}>Principal components</option>
        <option .selected=${Boolean(this.pair)}>Two inputs</option>
      </select>
      ${this.pair && html`<div class="pair">${this.#axisChooser(this.pair, 0)}${this.#axisChooser(this.pair, 1)}</div>`}
    `;
  }

  /** Choosing the input of the other axis swaps the two. */
  #axisChooser(pair: Pair, axis: 0 | 1) {
    const choose = ({ target }: Event) => {
      const input = (target as HTMLSelectElement).selectedIndex;
      const other = pair[1 - axis] === input ? pair[axis] : (pair[1 - axis] as number);
      this.pair = axis === 0 ? [input, other] : [other, input];
    };
    const names = this.scene.dataset.inputNames.slice(0, MOST_OPTIONS);
    return html`
      <label for="map-axis-${axis}">${axis === 0 ? 'Across' : 'Up'}</label>
      <select id="map-axis-${axis}" @change=${choose}>
        ${names.map((name, input) => html`<option .selected=${input === pair[axis]}>${name}</option>`)}
      </select>
    `;
  }
}

customElements.define('pl-learned-cards', CardsView);
