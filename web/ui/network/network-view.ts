import { html } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Frame } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import { CanvasView } from '../components/canvas-view.ts';
import { given } from '../components/view.ts';
import { count } from '../format.ts';
import { shapeOf } from '../state/datasets.ts';
import { drawEdges } from './edges.ts';
import { type Layer, readLayers } from './layers.ts';
import { layOut, type Size } from './layout.ts';
import { captionOf, nodes } from './nodes.ts';

/** One fold's network at one frame. The weights, which are many, go on a canvas under the neurons' SVG. */
class NetworkView extends CanvasView {
  static override properties = { ...given('spec', 'names', 'frame', 'fold'), size: { state: true } };
  declare spec: Spec;
  declare names: Dataset | undefined;
  declare frame: Frame | undefined;
  declare fold: number;
  declare size: Size | undefined;

  #layers: Layer[] = [];

  readonly #resizes = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width > 0 && height > 0) this.size = { width, height };
  });

  protected override willUpdate() {
    if (!this.size) return;
    const { inputs, classes } = shapeOf(this.spec);
    const columns = layOut([inputs, ...this.spec.hidden, classes], this.names, this.size);
    this.#layers = readLayers(columns, this.frame?.snapshots[this.fold], this.spec.threshold);
  }

  protected override render() {
    const summary = entryOf(this.spec.data)?.summary;
    const { rows } = shapeOf(this.spec);
    return html`
      <div class="panel-head">
        <h2>Network</h2>
        ${this.spec.folds > 1 ? this.#foldChooser() : null}
      </div>
      <p class="hint">${summary} ${count(rows)}&nbsp;rows.</p>
      <div class="diagram" role="img" aria-label="Surviving neurons: ${this.#layers.map(captionOf).join(', ')}">
        <canvas></canvas>
        <svg aria-hidden="true">${nodes(this.#layers)}</svg>
      </div>
      <ul class="legend">
        ${
          this.frame?.snapshots[this.fold]?.weights.length === 0
            ? html`<li>Too many weights to draw</li>`
            : html`<li class="positive">Positive weight</li><li class="negative">Negative</li>`
        }
        <li class="surviving">Neuron</li>
        <li class="gone">Pruned</li>
      </ul>
    `;
  }

  #foldChooser() {
    const { folds } = this.spec;
    const option = (fold: number) =>
      html`<option value=${fold + 1} .selected=${fold === this.fold}>Fold ${fold + 1} of ${folds}</option>`;
    return html`
      <select aria-label="Fold on show"
        @change=${(event: Event) => this.request('show-fold', (event.target as HTMLSelectElement).selectedIndex)}>
        ${Array.from({ length: folds }, (_, fold) => option(fold))}
      </select>
    `;
  }

  protected override firstUpdated() {
    const diagram = this.querySelector('.diagram');
    if (diagram) this.#resizes.observe(diagram);
  }

  protected override draw(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d');
    if (!context || !this.size) return;
    // Setting the size also clears the canvas.
    canvas.width = Math.round(this.size.width * devicePixelRatio);
    canvas.height = Math.round(this.size.height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    drawEdges(context, this.#layers, this.spec.threshold);
  }
}

customElements.define('pl-network', NetworkView);
