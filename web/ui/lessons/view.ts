import { html } from 'lit';
import type { Result } from '../../engine/types.ts';
import { count, percent } from '../../format.ts';
import { encodeFragment } from '../../spec/link.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import { dataTable } from '../components/data-table.ts';
import { GIVEN_STORE, View } from '../components/view.ts';
import { bar } from '../learned/bar.ts';
import { histogram } from '../learned/histogram.ts';
import '../learned/map-view.ts';
import type { Scene } from '../learned/scene.ts';
import '../learned/scene-slot.ts';
import type { Store } from '../state/store.ts';
import './lessons.css';
import { LESSONS } from './lessons.ts';

const PICTURES = {
  map: (scene: Scene) => html`<pl-decision-map .scene=${scene}></pl-decision-map>`,
  weights: histogram,
};

const COURSE = LESSONS.map((lesson) => ({
  ...lesson,
  runs: lesson.runs.map(({ label, choices }) => {
    const spec = resolveSpec(choices);
    return { label, spec, key: encodeFragment({ spec }) };
  }),
}));

type Chapter = (typeof COURSE)[number];

/** The list of lessons, and the chosen one beside a picture of the playground's run. */
class LessonsView extends View {
  static override properties = {
    ...GIVEN_STORE,
    chosen: { state: true },
  };
  declare store: Store;
  declare chosen: Chapter | undefined;

  /** The results of the lessons' runs that have been trained, to set side by side. */
  readonly #results = new Map<string, Result>();

  protected override render() {
    const current = encodeFragment({ spec: this.store.spec });
    const { result } = this.store.training;
    const owner = COURSE.find(({ runs }) => runs.some(({ key }) => key === current));
    if (owner && result) this.#results.set(current, result);
    this.chosen ??= owner;
    const offered = COURSE.filter(({ runs }) => runs.every(({ spec }) => this.store.rules.mayOpen(spec)));
    if (offered.length === 0) {
      return html`<p class="hint">The lessons change settings that are fixed here. “Open in full” has them all.</p>`;
    }
    return html`
      <ol class="lesson-list">
        ${offered.map(
          (lesson) => html`
            <li><button aria-current=${lesson === this.chosen} @click=${() => this.#begin(lesson)}>${lesson.title}</button></li>
          `,
        )}
      </ol>
      ${this.chosen && offered.includes(this.chosen) ? this.#lesson(this.chosen, current) : html`<p class="hint">A lesson opens its run in the playground. Back returns to yours.</p>`}
    `;
  }

  #begin(lesson: Chapter) {
    this.chosen = lesson;
    if (lesson.runs[0]) this.store.open(lesson.runs[0].spec);
  }

  #lesson({ title, text, exercise, picture, runs }: Chapter, current: string) {
    const rows = runs.map(({ label, spec, key }) => {
      const result = this.#results.get(key);
      return [
        html`<button class=${key === current ? 'primary' : ''} aria-pressed=${key === current} @click=${() => this.store.open(spec)}>${label}</button>`,
        ...(result
          ? [count(result.survivingNeurons), percent(result.trainAccuracy), percent(result.testAccuracy)]
          : ['–', '–', '–']),
      ];
    });
    return html`
      <article class="lesson panel">
        <div class="lesson-text">
          <h2>${title}</h2>
          <p>${text}</p>
          ${dataTable({ caption: 'The lesson’s runs', columns: ['Open a run', 'Neurons', 'Training', 'Held out'], rows })}
          <p><b>Try it.</b> ${exercise}</p>
          ${bar(this.store)}
        </div>
        <pl-scene-slot .store=${this.store} .content=${PICTURES[picture]}></pl-scene-slot>
      </article>
    `;
  }
}

customElements.define('pl-lessons', LessonsView);

export const render = (store: Store) => html`<pl-lessons .store=${store}></pl-lessons>`;
