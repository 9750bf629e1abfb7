import { onThemeChange, paint } from '../painter.ts';
import { View } from './view.ts';

/** A canvas out of sight is drawn, for printing and export, only once updates have stopped for this long. */
const UNSEEN_DELAY_MS = 200;

/** A view with a canvas, which is drawn after each update but at most once an animation frame. */
export abstract class CanvasView extends View {
  #stopListening: (() => void) | undefined;

  #seen = true;
  #delayed: ReturnType<typeof setTimeout> | undefined;

  readonly #watcher = new IntersectionObserver((entries) => {
    this.#seen = entries.at(-1)?.isIntersecting ?? true;
    if (this.#seen && this.#delayed !== undefined) this.#paintNow();
  });

  readonly #paintNow = () => {
    clearTimeout(this.#delayed);
    this.#delayed = undefined;
    paint(this.#job);
  };

  readonly #job = () => {
    const canvas = this.querySelector('canvas');
    if (canvas && this.isConnected) this.draw(canvas);
  };

  protected abstract draw(canvas: HTMLCanvasElement): void;

  /** Lets go of whatever was kept from the last drawing. */
  protected discard(): void {}

  override connectedCallback() {
    super.connectedCallback();
    this.#watcher.observe(this);
    this.#stopListening = onThemeChange(() => {
      this.discard();
      paint(this.#job);
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    this.#stopListening?.();
    this.discard();
  }

  protected override updated() {
    clearTimeout(this.#delayed);
    if (this.#seen) this.#paintNow();
    else this.#delayed = setTimeout(this.#paintNow, UNSEEN_DELAY_MS);
  }
}
