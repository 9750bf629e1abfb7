import { html, type TemplateResult } from 'lit';
import { View } from '../components/view.ts';
import type { Store } from '../state/store.ts';
import './learned.css';
import { type Scene, sceneOf } from './scene.ts';

/** Draws `content` of the scene on show. In a shut drawer it does no work. */
class SceneSlot extends View {
  static override properties = {
    store: { attribute: false, hasChanged: () => true },
    content: { attribute: false },
    shown: { state: true },
  };
  declare store: Store;
  declare content: (scene: Scene) => TemplateResult;
  declare shown: boolean;

  /** Stands in, hidden, while there is no scene, so that the views keep their place and what was typed. */
  #last: Scene | undefined;
  readonly #observer = new ResizeObserver(([entry]) => {
    this.shown = Boolean(entry?.contentRect.width);
  });

  override connectedCallback() {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override shouldUpdate() {
    return this.shown;
  }

  protected override render() {
    const scene = sceneOf(this.store);
    const isMissing = typeof scene === 'string';
    if (!isMissing) this.#last = scene;
    return html`
      ${isMissing ? html`<p class="scene-missing panel">${scene}</p>` : null}
      <div class="scene" ?inert=${isMissing}>${this.#last && this.content(this.#last)}</div>
    `;
  }
}

customElements.define('pl-scene-slot', SceneSlot);
