import { html, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { entryOf } from '../../data/catalog.ts';
import type { ColumnEncoding } from '../../data/dataset.ts';
import { count, percent } from '../../format.ts';
import { CanvasView } from '../components/canvas-view.ts';
import { given } from '../components/view.ts';
import { token } from '../painter.ts';
import { paintPixels, rgbOf } from './colours.ts';
import { handOf, type Stroke, toPixels } from './ink.ts';
import { Latest } from './latest.ts';
import './pad-view.ts';
import { inUnits, rowOf } from './rows.ts';
import { imageOf, type Scene } from './scene.ts';
import { cellsOf, columnsOf, encodeCell, encodeCells } from './typed-row.ts';

const MOST_FIELDS = 60;
const RUNNERS_SHOWN = 3;

/** A prime, so that one example after another comes from all over a table that is sorted by class. */
const EXAMPLE_STRIDE = 7919;

function nameOf({ dataset }: Scene, target: number): string {
  return (
    dataset.classNames[target] ?? String(Number(inUnits(dataset.encoding.target, target).toPrecision(6)))
  );
}

async function predict(scene: Scene, row: Float32Array) {
  const { outputs } = await scene.engine.predict(scene.model, row);
  if (!outputs.every(Number.isFinite)) return { name: 'none, as the values are too large', ranked: [] };
  if (scene.dataset.classNames.length === 0) return { name: nameOf(scene, outputs[0] as number), ranked: [] };
  const ranked = Array.from(outputs, (score, label) => ({ score, name: nameOf(scene, label) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, RUNNERS_SHOWN);
  return { name: ranked[0]?.name, ranked };
}

/** Answers for a row that the user types, or a picture that they draw. It starts from a held-out row. */
class TryView extends CanvasView {
  static override properties = given('scene');
  declare scene: Scene;

  readonly #prediction = new Latest(this, predict);
  #examples = 0;
  /** The row of the data that is on show, until the user changes it. */
  #example: number | undefined;
  #cells: string[] = [];
  #strokes: Stroke[] = [];
  #row: Float32Array | undefined;

  protected override willUpdate(changed: PropertyValues) {
    if (!changed.has('scene')) return;
    const before: Scene | undefined = changed.get('scene');
    const { dataset, setup } = this.scene;
    const isNewFold =
      before?.setup !== setup && this.#example !== undefined && !setup.testRows.includes(this.#example);
    if (before?.dataset !== dataset || isNewFold) this.#showExample(0);
  }

  protected override render() {
    if (this.#row) this.#prediction.ask(this.scene, this.#row);
    const isImage = Boolean(imageOf(this.scene));
    const actual = this.scene.dataset.labels[this.#example ?? -1];
    return html`
      <div class="panel-head">
        <h2>${isImage ? `Draw a ${entryOf(this.scene.spec.data) ? 'digit' : 'picture'}` : 'Type a row'}</h2>
        <div class="toolbar">
          ${isImage ? html`<button @click=${() => this.#draw([])}>Clear</button>` : null}
          <button @click=${() => this.#showExample(this.#examples + 1)}>Next held-out row</button>
        </div>
      </div>
      <div class="try">
        ${isImage ? this.#pad() : guard([this.#cells], () => this.#fields())}
        <div class="answer">
          ${isImage ? html`<canvas role="img" aria-label="The picture as the network sees it"></canvas>` : null}
          ${this.#row ? this.#answer() : html`<p class="hint">${isImage ? 'Draw on the pad.' : 'Put the marked cells right.'}</p>`}
          ${actual === undefined ? null : html`<p class="hint actual">A held-out row. Actual: ${nameOf(this.scene, actual)}</p>`}
        </div>
      </div>
    `;
  }

  #answer() {
    const { answer, error } = this.#prediction;
    if (!answer) return html`<p class="hint">${error}</p>`;
    // A running score would be read out at every frame, so only the answer is announced.
    return html`
      <p class="predicted" aria-live=${this.#example === undefined ? 'polite' : 'off'}>Predicted: <b>${answer.name}</b></p>
      <ul class="scores">
        ${answer.ranked.map(
          ({ name, score }) =>
            html`<li><span>${name}</span><i .style=${`--share: ${score}`}></i><span>${percent(score)}</span></li>`,
        )}
      </ul>
    `;
  }

  #pad() {
    return html`<pl-pad .strokes=${this.#strokes} @draw=${({ detail }: CustomEvent<Stroke[]>) => this.#draw(detail)}></pl-pad>`;
  }

  #fields() {
    const columns = columnsOf(this.scene);
    const rest = columns.length - MOST_FIELDS;
    return html`
      <div class="row-fields">
        ${columns.slice(0, MOST_FIELDS).map((column, at) => this.#field(column, at))}
        ${rest > 0 ? html`<p class="hint">The other ${count(rest)} columns keep the held-out row’s values.</p>` : null}
      </div>
    `;
  }

  #field(column: ColumnEncoding, at: number) {
    const text = this.#cells[at] ?? '';
    const edit = ({ target }: Event) => this.#type(this.#cells.with(at, (target as HTMLInputElement).value));
    const invalid = !encodeCell(column, text, this.scene.dataset.encoding.decimal);
    const option = (name: string) =>
      html`<option value=${name} .selected=${live(name === text)}>${name || '(missing)'}</option>`;
    const control =
      column.type === 'category'
        ? html`<select id="cell-${at}" @change=${edit}>${[...column.categories, ''].map(option)}</select>`
        : html`<input id="cell-${at}" type="text" autocomplete="off" placeholder="missing" .value=${live(text)}
            aria-invalid=${invalid} @input=${edit}>`;
    return html`
      <div>
        <label for="cell-${at}" title=${column.name}>${column.name}</label>${control}
        ${invalid ? html`<p class="cell-error" role="alert">Give a number, such as 2.5.</p>` : null}
      </div>
    `;
  }

  #show(row: Float32Array | undefined, example?: number) {
    this.#row = row;
    this.#example = example;
    this.requestUpdate();
  }

  #showExample(turn: number) {
    const { dataset, setup } = this.scene;
    const example = setup.testRows[(turn * EXAMPLE_STRIDE) % setup.testRows.length] ?? 0;
    this.#examples = turn;
    this.#cells = cellsOf(this.scene, example);
    this.#strokes = [];
    this.#show(Float32Array.from(rowOf(dataset, example)), example);
  }

  #type(cells: string[]) {
    this.#cells = cells;
    this.#show(encodeCells(this.scene, cells));
  }

  #draw(strokes: Stroke[]) {
    const image = imageOf(this.scene);
    this.#strokes = strokes;
    this.#show(
      image && strokes.length > 0 ? toPixels(strokes, handOf(this.scene.spec.data), image) : undefined,
    );
  }

  protected override draw(canvas: HTMLCanvasElement) {
    const { width = 1, height = 1 } = imageOf(this.scene) ?? {};
    const { fullInk } = handOf(this.scene.spec.data);
    const ink = rgbOf(token('ink'));
    paintPixels(canvas, width, height, (dab) =>
      this.#row?.forEach((value, pixel) => void dab(pixel, ink, value / fullInk)),
    );
  }
}

customElements.define('pl-try', TryView);
