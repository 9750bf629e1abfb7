import { onThemeChange, paint } from '../painter.ts';
import { View } from './view.ts';

/** A view with a canvas, which is drawn after each update but at most once an animation frame. */
export abstract class CanvasView extends View {
  #stopListening: (() => void) | undefined;

  readonly #job = () => {
    const canvas = this.querySelector('canvas');
    if (canvas && this.isConnected) this.draw(canvas);
  };

  protected abstract draw(canvas: HTMLCanvasElement): void;

  /** Lets go of whatever was kept from the last drawing. */
  protected discard(): void {}

  override connectedCallback() {
    super.connectedCallback();
    this.#stopListening = onThemeChange(() => {
      this.discard();
      paint(this.#job);
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopListening?.();
    this.discard();
  }

  protected override updated() {
    paint(this.#job);
  }
}
