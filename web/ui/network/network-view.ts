import { html, type PropertyValues, svg } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Frame } from '../../engine/types.ts';
import { count } from '../../format.ts';
import type { Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { CanvasView } from '../components/canvas-view.ts';
import { given } from '../components/view.ts';
import { lacksFile, shapeOf } from '../state/datasets.ts';
import { drawEdges, drawRibbons, type Edge, listEdges } from './edges.ts';
import './inspector.ts';
import { type Layer, readLayers } from './layers.ts';
import { centreOf, layOut, type Size } from './layout.ts';
import { captionOf, nodes } from './nodes.ts';
import { describe, exists, type Part, partAfter, partAt } from './parts.ts';
import { layerButtons, neuronButtons } from './shape-buttons.ts';

const STATE = { state: true };
const FIRST_NEURON: Part = { layer: 1, neuron: 0 };

function touches(edge: Edge, { layer, neuron, from }: Part): boolean {
  const leadsIn = edge.layer === layer && edge.neuron === neuron;
  if (from !== undefined) return leadsIn && edge.from === from;
  return leadsIn || (edge.layer === layer + 1 && edge.from === neuron);
}

/** One fold's network at one frame. The weights, which are many, go on a canvas under the neurons' SVG. */
class NetworkView extends CanvasView {
  static override properties = {
    ...given('spec', 'widths', 'names', 'frame', 'fold', 'changeAt', 'fixed'),
    size: STATE,
    pointed: STATE,
    opened: STATE,
  };
  declare spec: Spec;
  /** The hidden layers that were last asked for, which may not have been trained yet. Undefined if they are fixed. */
  declare widths: readonly number[] | undefined;
  /** Whether neurons and weights can only be read. */
  declare fixed: boolean;
  declare names: Dataset | undefined;
  declare frame: Frame | undefined;
  declare fold: number;
  /** The epoch from which an intervention would act. */
  declare changeAt: number | undefined;
  declare size: Size | undefined;
  /** Under the pointer, or where the arrow keys have got to. */
  declare pointed: Part | undefined;
  /** In the inspector. */
  declare opened: Part | undefined;

  #layers: Layer[] = [];
  #edges: Edge[] = [];

  readonly #resizes = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width > 0 && height > 0) this.size = { width, height };
  });

  readonly #reshape = (hidden: number[]) =>
    this.request('set-field', { name: 'hidden', text: formatValue(hidden), dragging: false });

  protected override willUpdate(changed: PropertyValues) {
    if (!this.size || [...changed.keys()].every((name) => name === 'pointed' || name === 'opened')) return;
    const { inputs, classes } = shapeOf(this.spec);
    const sizes = lacksFile(this.spec) ? [] : [inputs, ...this.spec.hidden, Math.max(1, classes)];
    const columns = layOut(sizes, this.names, this.size);
    this.#layers = readLayers(columns, this.frame?.snapshots[this.fold], this.spec.threshold);
    this.#edges = listEdges(this.#layers, this.spec.threshold);
    if (this.pointed && !exists(this.#layers, this.pointed)) this.pointed = undefined;
    if (this.opened && !exists(this.#layers, this.opened)) this.opened = undefined;
  }

  protected override render() {
    const layers = this.#layers;
    const isUnshaped = lacksFile(this.spec);
    const rows = isUnshaped
      ? 'It is drawn once its data is here.'
      : html`${count(shapeOf(this.spec).rows)}&nbsp;rows.`;
    const hasWeights = this.frame?.snapshots[this.fold]?.weights.length !== 0;
    return html`
      <div class="panel-head">
        <h2>Network</h2>
        ${this.widths && layerButtons(this.widths, this.#reshape)}
        ${this.spec.folds > 1 ? this.#foldChooser() : null}
      </div>
      <p class="hint">${entryOf(this.spec.data)?.summary} ${rows}</p>
      <div class="stage">
        <div class="diagram" role="application" tabindex="0" aria-roledescription="diagram" ?inert=${isUnshaped}
          aria-label="Network: ${layers.map(captionOf).join(', ')}" aria-describedby="diagram-keys"
          ?data-pointing=${this.pointed !== undefined && !this.fixed}
          @pointermove=${this.#point} @pointerleave=${this.#leave} @click=${this.#click}
          @focus=${this.#enter} @blur=${this.#leave} @keydown=${this.#press}>
          <canvas></canvas>
          <svg aria-hidden="true">${nodes(layers)}${this.#ring()}</svg>
        </div>
        <p id="diagram-keys" hidden>The arrow keys go from neuron to neuron. ${this.fixed ? '' : 'Enter opens one, to cut it or edit its weights.'}</p>
        <div aria-live=${this.querySelector('.diagram:focus') ? 'polite' : 'off'}>${this.#tip()}</div>
        ${this.#inspector()}
      </div>
      ${this.widths && neuronButtons(this.widths, layers, this.#reshape)}
      <ul class="legend">
        ${
          hasWeights
            ? html`<li class="positive">Positive weight</li><li class="negative">Negative</li>`
            : html`<li>Too many weights to draw</li>`
        }
        <li class="surviving">Neuron</li>
        <li class="gone">Pruned</li>
      </ul>
    `;
  }

  #placeOf({ layer, neuron }: Part) {
    const column = this.#layers[layer] as Layer;
    const y = centreOf(column, neuron);
    const { width, height } = this.size as Size;
    return { x: column.x, y, radius: column.radius, across: column.x / width, isLow: y > height / 2 };
  }

  #ring() {
    const part = this.pointed ?? this.opened;
    if (!part) return null;
    const { x, y, radius } = this.#placeOf(part);
    return svg`<circle class="ring" cx=${x} cy=${y} r=${radius + 3}></circle>`;
  }

  #tip() {
    if (!this.pointed) return null;
    const { name, values } = describe(this.#layers, this.pointed);
    const { x, y, across } = this.#placeOf(this.pointed);
    const place = `left: ${x}px; top: ${y}px; translate: ${-100 * across}% calc(-100% - 16px)`;
    return html`<p class="tip" .style=${place}><b>${name}</b> ${values}</p>`;
  }

  #inspector() {
    if (!this.opened || this.fixed) return null;
    return html`
      <pl-inspector role="group" aria-label="Chosen neuron" ?data-above=${this.#placeOf(this.opened).isLow}
        .layers=${this.#layers} .subject=${this.opened} .epoch=${this.changeAt}
        @close=${this.#close} @intervene=${this.#close}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.#close()}></pl-inspector>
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

  #point({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    this.pointed = partAt(this.#layers, this.#edges, clientX - left, clientY - top);
  }

  #enter({ target }: Event) {
    if ((target as Element).matches(':focus-visible') && this.size) this.pointed ??= FIRST_NEURON;
  }

  #leave() {
    this.pointed = undefined;
  }

  #click(event: MouseEvent) {
    this.#point(event);
    this.#open();
  }

  async #press(event: KeyboardEvent) {
    if (event.key === 'Escape') this.opened = this.pointed = undefined;
    const next = partAfter(this.#layers, this.pointed ?? FIRST_NEURON, event.key);
    if (!next && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (next) {
      this.pointed = next;
      return;
    }
    this.#open();
    await this.updateComplete;
    requestAnimationFrame(() => this.querySelector<HTMLElement>('pl-inspector button')?.focus());
  }

  /** Playback waits, so that the values stand still and a change acts where the user saw them. */
  #open() {
    if (this.fixed) return;
    [this.opened, this.pointed] = [this.pointed, undefined];
    if (this.opened) this.request('hold-frame', null);
  }

  #close() {
    const diagram = this.querySelector<HTMLElement>('.diagram');
    diagram?.focus({ preventScroll: true });
    this.pointed = diagram?.matches(':focus-visible') ? this.opened : undefined;
    this.opened = undefined;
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
    const part = this.pointed ?? this.opened;
    drawRibbons(context, this.#layers);
    drawEdges(context, this.#edges, (edge) => !part || touches(edge, part));
  }
}

customElements.define('pl-network', NetworkView);
