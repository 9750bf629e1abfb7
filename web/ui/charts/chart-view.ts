import { html } from 'lit';
import type { Frame } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import { CanvasView } from '../components/canvas-view.ts';
import { given } from '../components/view.ts';
import { count } from '../format.ts';
import { EpochChart } from './epoch-chart.ts';
import type { Plot, Series } from './plots.ts';

/** One plot, with a legend that reads out the frame on show. */
class ChartView extends CanvasView {
  static override properties = given('plot', 'spec', 'frames', 'index');
  declare plot: Plot;
  declare spec: Spec;
  declare frames: readonly Frame[];
  declare index: number;

  #chart: EpochChart | undefined;

  protected override render() {
    const { title, series } = this.plot;
    const hasSpread = this.spec.folds * this.spec.repeats > 1;
    return html`
      <div class="panel-head">
        <h2>${title}</h2>
        <ul class="legend">
          ${series.map((one) => html`<li class=${one.style}>${one.label} ${this.#reading(one)}</li>`)}
          ${hasSpread && series.length === 1 ? html`<li class="band">Range of folds</li>` : null}
        </ul>
      </div>
      <div class="plot"><canvas role="img" aria-label="${title} against epoch"></canvas></div>
    `;
  }

  #reading({ metric }: Series) {
    const frame = this.frames[this.index];
    const { format, total } = this.plot;
    return frame && html`<b>${format(frame.mean[metric])}</b>${total && ` of ${count(total(this.spec))}`}`;
  }

  protected override draw(canvas: HTMLCanvasElement) {
    this.#chart ??= new EpochChart(canvas);
    this.#chart.show(this.plot, this.spec, this.frames, this.frames[this.index]?.epoch ?? 0);
  }

  protected override discard() {
    this.#chart?.destroy();
    this.#chart = undefined;
  }
}

customElements.define('pl-chart', ChartView);
