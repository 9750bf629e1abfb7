import { html } from 'lit';
import { tooLarge } from '../../data/table/gzip.ts';
import { listed, shown } from '../../data/table/wording.ts';
import type { RunOptions } from '../../engine/types.ts';
import { counted } from '../../format.ts';
import { checkUseful, type FinalModel, finalSpec, shapeOfModel, weightsOfModel } from '../../model/final.ts';
import { FORMATS } from '../../model/formats.ts';
import { type Predictions, predictionRows } from '../../model/predict.ts';
import { readModel } from '../../model/read.ts';
import { InputError } from '../../spec/errors.ts';
import type { Spec } from '../../spec/fields.ts';
import { LIMITS } from '../../spec/limits.ts';
import { dataTable } from '../components/data-table.ts';
import { download, downloadCsv, fileName } from '../download.ts';
import { StoreView } from '../smallest/store-view.ts';
import { predictTable } from '../table/reader.ts';
import { Errand } from './errand.ts';
import { droppedColumns, fitInPage } from './fitting.ts';

const ROWS_SHOWN = 8;
const COLUMNS_SHOWN = 11;

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) throw tooLarge(file.name, 'is');
  return new Uint8Array(await file.arrayBuffer());
}

const isModelFile = (file: File) => /\.(json|onnx|py)$/i.test(file.name);

function describe(model: FinalModel) {
  const needs = listed(model.encoding.columns.map(({ name }) => shown(name)));
  return html`
    <p class="model-facts"><b>${shapeOfModel(model)}</b>, ${counted(weightsOfModel(model), 'weight')}.
      It predicts ${shown(model.encoding.target.name)} from ${needs}.</p>
    ${model.droppedColumns.length > 0 ? droppedColumns(model) : null}
  `;
}

function preview(answers: Predictions, data: string) {
  const [columns = [], ...rows] = Array.from(predictionRows(answers, ROWS_SHOWN), (row) =>
    row
      .slice(0, COLUMNS_SHOWN)
      .map((cell, at) => (at > 0 && typeof cell === 'number' ? cell.toFixed(3) : cell)),
  );
  const save = () => downloadCsv(fileName({ data }, 'predictions'), predictionRows(answers));
  return html`
    ${answers.notes.map((note) => html`<p class="notice caution">${note}</p>`)}
    ${dataTable({ caption: 'The first predictions', columns, rows })}
    <div class="toolbar">
      <button class="primary" @click=${save}>Save ${counted(answers.predictions.length, 'prediction')}</button>
    </div>
  `;
}

const outdated = (name: string) =>
  html`<p class="hint">The run has changed. Choose ${shown(name)} again for its predictions.</p>`;

/** Exports the current run's model, and predicts with that or with one from a file. */
class ModelView extends StoreView {
  readonly #export = new Errand<never>(this);
  readonly #prediction = new Errand<{ answers: Predictions; name: string; model: FinalModel }>(this);
  #fitted: { spec: Spec; model: FinalModel } | undefined;
  #loaded: { name: string; model: FinalModel } | undefined;
  #spec: Spec | undefined;

  /** Why one run had no model says nothing of the next. */
  protected override willUpdate() {
    if (this.#spec === this.store.spec) return;
    this.#spec = this.store.spec;
    for (const errand of [this.#export, this.#prediction]) if (errand.status === 'failed') errand.clear();
  }

  protected override render() {
    const fitted = this.#fitted?.spec === this.store.spec ? this.#fitted.model : undefined;
    const { report } = this.#prediction;
    const isCurrent = report?.model === (this.#loaded?.model ?? fitted);
    return html`
      <div class="panel">
        <h2>Take the model away</h2>
        <p class="hint">Trains this run’s network once more, on all rows. The file holds what survives, with the
          scaling and the class names.</p>
        <div class="toolbar">
          ${Object.entries(FORMATS).map(
            ([extension, { label, write }]) =>
              html`<button @click=${() => this.#save(extension, write)}>${label}</button>`,
          )}
        </div>
        ${this.#export.view()}
        <div role="status">${fitted && describe(fitted)}</div>
      </div>
      <div class="panel predictor" @dragover=${(event: Event) => event.preventDefault()} @drop=${this.#onDrop}>
        <h2>Predict</h2>
        <p class="hint">Drop a table here, and a JSON model to use in place of this run’s. Neither leaves your machine.</p>
        <div class="toolbar">
          ${this.#picker('Choose a table', '', (file) => this.#use(undefined, file))}
          ${this.#picker('Load a model', '.json', (file) => this.#use(file, undefined))}
          ${this.#loaded && html`<button @click=${this.#unload}>Use this run’s model</button>`}
        </div>
        ${this.#prediction.view()}
        <div role="status">
          ${this.#loaded && html`<p class="hint">Using ${this.#loaded.name}</p>${describe(this.#loaded.model)}`}
        </div>
        ${report && (isCurrent ? preview(report.answers, report.name) : outdated(report.name))}
      </div>
    `;
  }

  #picker(label: string, accept: string, take: (file: File) => void) {
    const onChange = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) take(input.files[0]);
      input.value = '';
    };
    const choose = ({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click();
    return html`<button @click=${choose}>${label}</button><input type="file" accept=${accept} hidden @change=${onChange}>`;
  }

  async #fit(options: RunOptions): Promise<FinalModel> {
    const { spec, training } = this.store;
    if (this.#fitted?.spec === spec) return this.#fitted.model;
    if (spec.task === 'prune' && !training.result) {
      throw new InputError('The search has not picked a size yet. Let it finish first.');
    }
    const model = checkUseful(await fitInPage(training.result ? finalSpec(training.result) : spec, options));
    this.#fitted = { spec, model };
    return model;
  }

  #save(extension: string, write: (model: FinalModel) => BlobPart) {
    const name = `${fileName(this.store.spec, 'model')}.${extension}`;
    void this.#export.start(async (options) => {
      download(name, write(await this.#fit(options)));
      return undefined;
    });
  }

  #use(modelFile: File | undefined, tableFile: File | undefined) {
    void this.#prediction.start(async (options) => {
      if (modelFile) {
        const model = readModel(new TextDecoder().decode(await bytesOf(modelFile)));
        this.#loaded = { name: modelFile.name, model };
      }
      if (!tableFile) return undefined;
      const model = this.#loaded?.model ?? (await this.#fit(options));
      const answers = await predictTable(this.store.engine, model, tableFile, { signal: options.signal });
      return { answers, name: tableFile.name, model };
    });
  }

  #unload() {
    this.#loaded = undefined;
    this.#prediction.clear();
  }

  /** Anywhere else on the page, a dropped table is one to train on. */
  #onDrop(event: DragEvent) {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    this.#use(
      files.find(isModelFile),
      files.find((file) => !isModelFile(file)),
    );
  }
}

customElements.define('pl-model', ModelView);
