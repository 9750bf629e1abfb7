import { html, nothing } from 'lit';
import { shortName } from '../../data/own/naming.ts';
import { summaryLine } from '../../data/own/summary.ts';
import { listed, shown } from '../../data/table/wording.ts';
import type { Result } from '../../engine/types.ts';
import { percent } from '../../format.ts';
import { GIVEN_STORE, View } from '../components/view.ts';
import type { Store } from '../state/store.ts';
import type { Edit } from './edits.ts';
import './preview.ts';
import { sessionOf, type TableSession } from './session.ts';
import { namesOf, type Preview } from './shelf.ts';
import './sources.ts';
import type { Offer } from './sources.ts';
import './table.css';

function outcome({ survivingNeurons, prunedNeurons, testAccuracy, rmse }: Result): string {
  const round = (value: number) => Number(value.toPrecision(3));
  const score =
    rmse === undefined
      ? `${percent(testAccuracy)} right`
      : `R² ${round(testAccuracy)} and RMSE ${round(rmse)}`;
  return `${round(survivingNeurons)} of ${Math.round(survivingNeurons + prunedNeurons)} neurons survive, with ${score} on held-out rows.`;
}

/** Ties the drawer's views to the session. */
class TablePanel extends View {
  static override properties = GIVEN_STORE;
  declare store: Store;

  get #session(): TableSession {
    return sessionOf(this.store);
  }

  protected override firstUpdated() {
    this.#session.addEventListener('change', () => this.requestUpdate());
  }

  protected override updated() {
    if (!this.closest('[hidden]')) this.#session.previewBuiltIn();
  }

  protected override render() {
    const session = this.#session;
    const { preview } = session;
    return html`
      <div class="panel">
        ${this.#request()}
        <pl-table-sources @offer-data=${this.#offer}></pl-table-sources>
        ${this.#setback()} ${this.#progress() ?? this.#privacy()}
      </div>
      ${preview ? this.#preview(preview) : null}
    `;
  }

  #offer({ detail }: CustomEvent<Offer>) {
    if ('files' in detail) this.#session.takeFiles(detail.files);
    else if ('text' in detail) this.#session.takeText(detail.text);
    else this.#session.takeUrls(...detail.urls);
  }

  #request() {
    const { spec, training } = this.store;
    if (!training.asksForFile) return null;
    if (training.failure) return html`<p class="notice bad file-request">${training.failure.message}</p>`;
    return html`
      <p class="notice caution file-request">
        This run needs <b>${namesOf(spec)}</b>. Give your copy${spec.dataHash ? ', and it is checked against the link' : ''}.
      </p>
    `;
  }

  #progress() {
    const { busy } = this.#session;
    if (!busy) return null;
    return html`
      <div class="toolbar foot reading">
        <span role="status">Reading ${busy.name}…</span>
        <progress aria-label="Reading" value=${busy.share ?? nothing}></progress>
        <button @click=${() => this.#session.cancel()}>Cancel</button>
      </div>
    `;
  }

  #setback() {
    const session = this.#session;
    const { setback } = session;
    if (!setback) return null;
    return html`
      <div class="notice toolbar ${setback.half ? 'caution' : 'bad'}">
        <p role="alert">${setback.message} ${setback.preview ? 'Roles and types can be changed below.' : ''}</p>
        ${setback.otherFiles && this.store.rules.mayVary('data') ? html`<button @click=${() => session.takeOtherFiles()}>Start a new run on it</button>` : null}
        <button @click=${() => session.cancel()}>Dismiss</button>
      </div>
    `;
  }

  #privacy() {
    const { stored } = this.#session;
    const names = listed(stored.map((name) => shown(shortName(name))));
    return html`
      <div class="toolbar foot">
        <p class="hint">
          Nothing is uploaded. A link holds the file’s name and a hash, and its contents only if you choose that.
          ${names ? `This browser keeps ${names} for a reload.` : ''}
        </p>
        ${names ? html`<button @click=${() => this.#session.forget()}>Forget ${stored.length > 1 ? 'them' : 'it'}</button>` : null}
      </div>
    `;
  }

  #preview({ description }: Preview) {
    const { name, data, columns, notes } = description;
    const target = columns.find(({ role }) => role === 'target');
    return html`
      <div class="panel">
        <h2>${shown(name)}${data ? '' : ': not in use yet'}</h2>
        ${data ? html`<p class="table-summary">${summaryLine(data)}. ${target ? html`The target is <b>${shown(target.name)}</b>.` : null}</p>` : null}
        ${data ? this.#run() : null}
        ${notes.length > 0 ? html`<ul class="hint">${notes.map((note) => html`<li>${note}</li>`)}</ul>` : null}
        ${
          target
            ? html`<pl-table-preview .description=${description} .busy=${this.#session.busy !== undefined}
                @edit-roles=${({ detail }: CustomEvent<Edit>) => this.#session.edit(detail)}></pl-table-preview>`
            : null
        }
      </div>
    `;
  }

  /** The run itself is a screen above, so its state is repeated here. */
  #run() {
    const { status, result, failure, progress } = this.store.training;
    if (status === 'waiting') return null;
    return html`
      <div class="notice toolbar ${failure ? 'bad' : 'good'}">
        <p class="table-outcome">${result ? outcome(result) : (failure?.message ?? 'Training…')}</p>
        ${
          result || failure
            ? null
            : html`<progress aria-label="Training" value=${progress}></progress>
                <button @click=${() => this.store.reset()}>Stop training</button>`
        }
        <button @click=${() => scrollTo(0, 0)}>See the network</button>
      </div>
    `;
  }
}

customElements.define('pl-table', TablePanel);

export const render = (store: Store) => html`<pl-table class="panels" .store=${store}></pl-table>`;
