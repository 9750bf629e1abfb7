import { html } from 'lit';
import type { Layer } from '../../engine/types.ts';
import { count, figure } from '../../format.ts';
import { CanvasView } from '../components/canvas-view.ts';
import { dataTable } from '../components/data-table.ts';
import { given } from '../components/view.ts';
import { signedPainter } from './colours.ts';
import { Latest } from './latest.ts';
import type { Pair } from './plane.ts';
import { imageOf, type Scene } from './scene.ts';
import { type Survey, survey } from './survey.ts';

const FINEST = 28;
const MOST_TILES = 72;
const FEWEST_TILES_A_LAYER = 12;

interface Neuron {
  layer: number;
  /** Its place in its layer, and among all hidden neurons. */
  place: number;
  id: number;
  norm: number;
  alive: boolean;
}

/** A layer that is too wide to show whole gives its strongest neurons. */
function layersOf({ spec, snapshot }: Scene) {
  const room = Math.max(FEWEST_TILES_A_LAYER, Math.floor(MOST_TILES / spec.hidden.length));
  let first = 0;
  return spec.hidden.map((width, layer) => {
    const all = Array.from({ length: width }, (_, place): Neuron => {
      const norm = snapshot.norms[first + place] ?? 0;
      return { layer, place, id: first + place, norm, alive: norm > spec.threshold };
    });
    first += width;
    const alive = all.filter((neuron) => neuron.alive);
    const tiles = width <= room ? all : alive.toSorted((a, b) => b.norm - a.norm).slice(0, room);
    const strongest = Math.max(0, ...tiles.map(({ norm }) => norm));
    const cut = tiles.length < alive.length ? `; the strongest ${tiles.length}` : '';
    return {
      tiles,
      strongest,
      title: `Layer ${layer + 1}: ${count(alive.length)} of ${count(width)} surviving${cut}`,
    };
  });
}

function caption(isImage: boolean, layers: number): string {
  if (!isImage) return 'Its output over the map.';
  return `Its weight on each pixel${layers > 1 ? '; after the first layer, its output over the map' : ''}.`;
}

/** Scales values so that the largest is ±1. */
function normalized(values: number[]): number[] {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  return values.map((value) => value / largest);
}

function incomingWeights({ weights, outputs }: Layer, place: number): number[] {
  return normalized(
    Array.from(
      { length: weights.length / outputs - 1 },
      (_, input) => weights[input * outputs + place] as number,
    ),
  );
}

function activations({ hidden, side, scene }: Survey, id: number): number[] {
  const neurons = hidden.length / (side * side);
  const values = Array.from({ length: side * side }, (_, cell) => hidden[cell * neurons + id] as number);
  const { activation } = scene.spec;
  if (activation === 'sigmoid') return values.map((value) => 2 * value - 1);
  return activation === 'tanh' ? values : normalized(values);
}

/** A tile for each hidden neuron: its output over the map's plane, or the picture that its weights make. */
class NeuronsView extends CanvasView {
  static override properties = given('scene', 'pair');
  declare scene: Scene;
  declare pair: Pair | undefined;

  readonly #survey = new Latest(this, (scene: Scene, pair?: Pair) => survey(scene, pair, FINEST, true));
  #tiles: Neuron[] = [];

  protected override render() {
    this.#survey.ask(this.scene, this.pair);
    const { answer, error } = this.#survey;
    if (!answer) return html`<p class="hint">${error}</p>`;
    const { scene } = answer;
    if (scene.spec.hidden.length === 0) return html`<p class="hint">This network has no hidden layer.</p>`;
    const layers = layersOf(scene);
    const isImage = Boolean(imageOf(scene));
    this.#tiles = layers.flatMap(({ tiles }) => tiles);
    const tile = ({ place, layer, norm, alive }: Neuron, strongest: number) => html`
      <li class="tile" ?data-pruned=${!alive} ?data-pixels=${isImage && layer === 0}
        title="Neuron ${place + 1}: ${alive ? `outgoing norm ${figure(norm)}` : 'pruned'}">
        <canvas></canvas><i .style=${`scale: ${alive ? norm / strongest : 0} 1`}></i>
      </li>
    `;
    return html`
      <p class="hint">${caption(isImage, layers.length)} Orange is low and blue is high. The bar is the outgoing norm.</p>
      ${layers.map(
        ({ title, tiles, strongest }) => html`
          <h3>${title}</h3>
          <ul class="tiles" aria-hidden="true">${tiles.map((neuron) => tile(neuron, strongest))}</ul>
        `,
      )}
      ${dataTable({
        caption: 'Surviving neurons',
        columns: ['Neuron', 'Outgoing norm'],
        rows: this.#tiles
          .filter(({ alive }) => alive)
          .map(({ layer, place, norm }) => [`Layer ${layer + 1}, neuron ${place + 1}`, figure(norm)]),
        hidden: true,
      })}
    `;
  }

  protected override draw() {
    const { answer } = this.#survey;
    if (!answer || this.isUpdatePending) return;
    const { scene, side } = answer;
    const paint = signedPainter(imageOf(scene) ? 1 : 0.75);
    for (const [at, canvas] of this.querySelectorAll('canvas').entries()) {
      const { alive, layer, place, id } = this.#tiles[at] as Neuron;
      if (!alive) continue;
      const image = layer === 0 ? imageOf(scene) : undefined;
      const values = image ? incomingWeights(scene.model.layers[0] as Layer, place) : activations(answer, id);
      paint(canvas, image?.width ?? side, image?.height ?? side, (pixel) => values[pixel] as number);
    }
  }
}

customElements.define('pl-neuron-tiles', NeuronsView);
