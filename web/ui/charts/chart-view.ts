import { html, type PropertyValues } from 'lit';
import { given, View } from '../components/view.ts';
import type { Recording } from '../state/training.ts';
import { swatch } from './plot-view.ts';
import type { Plot } from './plots.ts';

/** What nobody is looking at, a chart out of view or a table for screen readers, catches up once the data has stood this long. */
const CATCH_UP_MS = 300;

/** One plot of the run, with a legend that reads out the frame on show. */
class ChartView extends View {
  static override properties = given('plot', 'spec', 'frames', 'result', 'index', 'fold');
  declare plot: Plot;
  declare spec: Recording['spec'];
  declare frames: Recording['frames'];
  declare result: Recording['result'];
  declare index: number;
  declare fold: number;

  #drawn: ReturnType<Plot> | undefined;
  #inView = true;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #catchingUp = false;

  readonly #watcher = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)?.isIntersecting ?? true;
    if (this.#inView) this.requestUpdate();
  });

  protected override shouldUpdate(changed: PropertyValues) {
    if (['plot', 'spec', 'frames', 'result', 'fold'].some((name) => changed.has(name))) {
      this.#drawn = undefined;
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
    if (changed.size > 0) {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.#catchingUp = true;
        this.requestUpdate();
      }, CATCH_UP_MS);
    }
    return this.#inView || this.#catchingUp;
  }

  protected override render() {
    const frame = this.frames[this.index];
    if (this.#drawn?.suits?.(frame) === false) this.#drawn = undefined;
    this.#drawn ??= this.plot(
      { spec: this.spec, frames: this.frames, result: this.result },
      this.fold,
      frame,
    );
    const { figure, readings } = this.#drawn;
    return html`
      <div class="panel-head">
        <h2>${figure.title}</h2>
        <ul class="legend">
          ${readings.map((one) => html`<li>${swatch(one)}${one.label} <b>${frame && one.read(frame)}</b></li>`)}
        </ul>
      </div>
      <pl-plot .figure=${figure} .upTo=${frame?.epoch ?? 0} .busy=${!this.#catchingUp}></pl-plot>
    `;
  }

  protected override firstUpdated() {
    this.#watcher.observe(this);
  }

  protected override updated() {
    this.#catchingUp = false;
  }
}

customElements.define('pl-chart', ChartView);
