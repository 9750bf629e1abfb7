import { html } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import { isUrl, shortName } from '../../data/own/naming.ts';
import { shown } from '../../data/table/wording.ts';
import { mean } from '../../engine/metrics.ts';
import type { Mode, Note, Result } from '../../engine/types.ts';
import { startsByItself } from '../../engine/workload.ts';
import { count, counted, figure, percent, roughTime, scoring } from '../../format.ts';
import type { Spec } from '../../spec/fields.ts';
import type { Verdict } from '../../spec/verdict.ts';
import { totalNeurons } from '../format.ts';
import { carriedFor } from '../state/carried.ts';
import { lacksFile, shapeOf } from '../state/datasets.ts';
import { estimateSeconds } from '../state/pace.ts';
import type { Status } from '../state/training.ts';
import { openDrawer } from './open-drawer.ts';
import { verdictNotice } from './verdict.ts';
import { given, View } from './view.ts';

function sentence({ spec, data, survivingNeurons, testAccuracy }: Result) {
  const size = spec.hidden.length
    ? html`${count(totalNeurons(spec))} → <strong>${counted(survivingNeurons, 'neuron')}</strong>`
    : 'No hidden layer';
  const score = `${data.classes > 0 ? '' : 'R² '}${scoring(data.classes).format(testAccuracy)}`;
  return html`${size}, <strong>${score}</strong> on held-out data${spec.task === 'prune' ? ', nested' : ''}`;
}

/** How far over an even share the commonest class must be for plain accuracy to flatter. */
const UNBALANCED = 0.1;

/** What a reader needs beside the sentence to judge it. */
function context({ search, data, perFold, majorityAccuracy, balancedAccuracy, testRmse }: Result): string {
  const stops = perFold.flatMap(({ stoppedAt }) => stoppedAt ?? []);
  const facts = [
    testRmse !== undefined && `Held-out RMSE ${figure(testRmse)}.`,
    majorityAccuracy !== null &&
      majorityAccuracy > 1 / data.classes + UNBALANCED &&
      `The commonest class alone scores ${percent(majorityAccuracy)}; balanced accuracy is ${percent(balancedAccuracy ?? NaN)}.`,
    !search && stops.length > 0 && `Stopped early, near epoch ${count(Math.round(mean(stops)))}.`,
  ];
  return facts.filter(Boolean).join(' ');
}

const restingPlace = ({ search }: Result) =>
  search &&
  html`<span class="of-views">The views stop at the size picked, ${counted(search.smallest, 'neuron')}, before its refit.</span>`;

function whyItWaits(spec: Spec): string {
  const addresses = lacksFile(spec) ? [spec.data, spec.labels].filter(isUrl) : [];
  if (addresses.length > 0) return `Run first fetches the data from ${addresses.join(' and ')}`;
  if (lacksFile(spec) && !carriedFor(spec)) {
    return 'The link does not hold this file. Run looks for it in this browser, or else asks you for it.';
  }
  if (startsByItself(spec, shapeOf(spec))) return 'Run trains the network. Step goes one frame at a time.';
  const megabytes = (entryOf(spec.data)?.downloadBytes ?? 0) / 1e6;
  const download = megabytes >= 1 ? ` Its data is a download of ${count(megabytes)} MB.` : '';
  return `This run waits for you: ${roughTime(estimateSeconds(spec))} of training.${download}`;
}

function describeScoring({ folds, repeats }: Spec): string {
  const split = folds === 1 ? 'one split' : `${folds} folds`;
  if (repeats > 1) return `Mean of ${repeats} repeats of ${split}`;
  return folds === 1 ? 'One split' : `Mean of ${split}`;
}

const noteOf = ({ kind, message }: Note) =>
  html`<p class="notice note caution" data-kind=${kind}>${message}</p>`;

/** Many notes on how a file was read would push the network off a phone's screen. They come last. */
function noteList(notes: Note[]) {
  const folded = notes.filter(({ kind }) => kind === 'data').slice(1);
  if (folded.length < 2) return notes.map(noteOf);
  return html`
    ${notes.slice(0, -folded.length).map(noteOf)}
    <details><summary class="hint">${folded.length} more notes on the data</summary>${folded.map(noteOf)}</details>
  `;
}

/** The result in one sentence, or what is happening in its place, and all that the user should know of it. */
class Summary extends View {
  static override properties = given(
    'spec',
    'status',
    'progress',
    'mode',
    'paused',
    'failure',
    'asksForFile',
    'result',
    'verdict',
  );
  declare spec: Spec;
  declare status: Status;
  declare progress: number;
  declare mode: Mode | undefined;
  declare paused: boolean;
  declare failure: string | undefined;
  declare asksForFile: boolean;
  /** While the next run is getting under way, this is still the last one's. */
  declare result: Result | undefined;
  declare verdict: Verdict | undefined;

  protected override render() {
    const { result, verdict, failure } = this;
    const notes = this.status === 'failed' ? [] : (result?.notes ?? []);
    return html`
      <p class="sentence" role="status">${result && !this.asksForFile ? sentence(result) : this.#headline()}</p>
      <p class="activity">${this.#activity()}</p>
      ${this.#invitation()}
      <div class="verdict-slot" role="status">
        ${verdict && verdictNotice(verdict)}
      </div>
      <div class="notes" role="status">
        ${noteList(notes)}
      </div>
      ${failure && html`<p class="notice failure bad" role="alert">${failure}</p>`}
    `;
  }

  #invitation() {
    return this.spec.task === 'prune'
      ? html`<button class="invitation" @click=${() => this.request('set-fields', { task: 'train' })}>Leave the search</button>`
      : html`<button class="invitation" @click=${() => openDrawer('smallest')}>How small can it be?</button>`;
  }

  #headline(): string {
    const title = entryOf(this.spec.data)?.title ?? shown(shortName(this.spec.data));
    if (this.asksForFile) return `This run needs ${title}`;
    if (this.status === 'waiting') return `Press Run to train on ${title}`;
    if (this.status === 'failed') return 'This run could not be trained';
    if (this.status === 'loading') return `Loading ${title}…`;
    return this.paused ? 'Paused' : `Training on ${title}…`;
  }

  #activity() {
    const { spec, mode, result } = this;
    const cores = mode ? ` on ${counted(mode.count, mode.kind === 'threads' ? 'thread' : 'worker')}` : '';
    const bar = (label: string) => html`<progress value=${this.progress} aria-label=${label}></progress>`;
    if (this.asksForFile) return 'Choose your copy of the file below, or drop it here.';
    switch (this.status) {
      case 'waiting':
        return whyItWaits(spec);
      case 'loading':
        return html`Downloading the data ${bar('Download')}`;
      case 'training':
        return html`${this.paused ? 'Paused' : 'Training'}${cores} ${bar('Training')}`;
      case 'done':
        return html`<span>${describeScoring(spec)}, trained in ${Number(result?.seconds.toPrecision(2))} s${cores}. ${result && context(result)} ${result && restingPlace(result)}</span>`;
      case 'failed':
        return result
          ? 'That is the last run that could be trained.'
          : 'Change the settings, or run it again.';
    }
  }
}

customElements.define('pl-summary', Summary);
