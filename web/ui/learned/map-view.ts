import { html } from 'lit';
import { CanvasView } from '../components/canvas-view.ts';
import { given } from '../components/view.ts';
import { Latest } from './latest.ts';
import { fieldTable, paintField } from './map-field.ts';
import { POINTS_SIDE, paintPoints, pointsLegend } from './map-points.ts';
import { type Pair, type PlaneAxis, tickAt } from './plane.ts';
import type { Scene } from './scene.ts';
import { type Survey, survey } from './survey.ts';

const FINEST = 140;

function axis(line: PlaneAxis, direction: string) {
  return html`
    <div class="map-axis ${direction}" aria-hidden="true">
      <span>${tickAt(line, 0)}</span><b>${line.label}</b><span>${tickAt(line, 1)}</span>
    </div>
  `;
}

/** The network's answer over a plane, under the fold's rows. */
class MapView extends CanvasView {
  static override properties = given('scene', 'pair');
  declare scene: Scene;
  declare pair: Pair | undefined;

  readonly #survey = new Latest(this, (scene: Scene, pair?: Pair) => survey(scene, pair, FINEST, false));
  #painted: Survey | undefined;

  protected override render() {
    this.#survey.ask(this.scene, this.pair);
    const { answer, error, busy } = this.#survey;
    const [across, up] = answer?.plane.axes ?? [];
    return html`
      <div class="map" aria-busy=${busy}>
        ${up && axis(up, 'up')}
        <div class="map-layers" role="img" aria-label="Decision map">
          <canvas class="map-field"></canvas>
          <canvas class="map-points" width=${POINTS_SIDE} height=${POINTS_SIDE}></canvas>
        </div>
        ${across && axis(across, 'across')}
      </div>
      ${answer && [pointsLegend(answer.scene), fieldTable(answer)]}
      <p class="hint">${error ?? answer?.plane.caveat}</p>
    `;
  }

  protected override draw(field: HTMLCanvasElement) {
    const { answer } = this.#survey;
    const before = this.#painted;
    if (!answer || answer === before) return;
    this.#painted = answer;
    paintField(field, answer);
    if (answer.plane === before?.plane && answer.scene.setup === before.scene.setup) return;
    paintPoints(field.nextElementSibling as HTMLCanvasElement, answer.scene, answer.plane);
  }

  protected override discard() {
    this.#painted = undefined;
  }
}

customElements.define('pl-decision-map', MapView);
