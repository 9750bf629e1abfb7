import { html } from 'lit';
import { given, View } from '../components/view.ts';
import type { Stroke } from './ink.ts';

const SIDE = 100;
const KEY_STEP = 10;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const onPad = (value: number) => Math.max(0, Math.min(SIDE, value));

/** A square to draw on, by pointer or by keys. It emits `draw` with all the strokes. */
class PadView extends View {
  static override properties = { ...given('strokes'), pen: { state: true }, isDown: { state: true } };
  declare strokes: Stroke[];
  declare pen: Stroke[number] | undefined;
  declare isDown: boolean;

  protected override render() {
    const [x, y] = this.#place;
    // A stroke's first point is given twice, so that a tap leaves a dot.
    const path = this.strokes.map((stroke) => `M${stroke[0]}L${stroke.join(' ')}`).join('');
    return html`
      <div class="pad" role="application" tabindex="0" aria-label="Drawing pad" aria-describedby="pad-help"
        @pointerdown=${this.#press} @pointermove=${this.#drag} @lostpointercapture=${this.#lift}
        @keydown=${this.#key} @blur=${this.#lift}>
        <svg viewBox="0 0 ${SIDE} ${SIDE}" aria-hidden="true">
          <path d=${path}></path>
          <text x=${SIDE / 2} y=${SIDE / 2}>${path ? '' : 'Draw here'}</text>
          <circle cx=${x} cy=${y} r="3" ?data-down=${this.isDown}></circle>
        </svg>
      </div>
      <p id="pad-help" class="hint">By keyboard: arrows move the pen, and Space lowers or lifts it.</p>
    `;
  }

  get #place(): Stroke[number] {
    return this.pen ?? [SIDE / 2, 2 * KEY_STEP];
  }

  #emit(strokes: Stroke[]) {
    this.strokes = strokes;
    this.dispatchEvent(new CustomEvent('draw', { detail: strokes }));
  }

  #lower() {
    this.isDown = true;
    this.#emit([...this.strokes, [this.#place]]);
  }

  #lift() {
    this.isDown = false;
  }

  #moveTo(x: number, y: number) {
    this.pen = [onPad(x), onPad(y)];
    if (this.isDown) this.#emit([...this.strokes.slice(0, -1), [...(this.strokes.at(-1) ?? []), this.pen]]);
  }

  #follow({ clientX, clientY, currentTarget }: PointerEvent) {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    this.#moveTo(((clientX - left) / width) * SIDE, ((clientY - top) / height) * SIDE);
  }

  #press(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#lift();
    this.#follow(event);
    this.#lower();
  }

  #drag(event: PointerEvent) {
    if ((event.currentTarget as Element).hasPointerCapture(event.pointerId)) this.#follow(event);
  }

  #key(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== ' ') return;
    event.preventDefault();
    const [x, y] = this.#place;
    if (arrow) this.#moveTo(x + KEY_STEP * arrow[0], y + KEY_STEP * arrow[1]);
    else if (this.isDown) this.#lift();
    else this.#lower();
  }
}

customElements.define('pl-pad', PadView);
