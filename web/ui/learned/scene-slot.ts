import { html, type PropertyValues, type TemplateResult } from 'lit';
import { GIVEN_STORE, View } from '../components/view.ts';
import type { Store } from '../state/store.ts';
import './learned.css';
import { type Scene, sceneOf } from './scene.ts';

/** Draws `content` of the scene on show. Once drawn, it does no work while it is out of sight. */
export class SceneSlot extends View {
  static override properties = {
    ...GIVEN_STORE,
    content: { attribute: false },
    shown: { state: true },
  };
  declare store: Store;
  declare content: (scene: Scene) => TemplateResult;
  declare shown: boolean;

  /** Stands in, hidden, while there is no scene, so that the views keep their place and what was typed. */
  #last: Scene | undefined;
  readonly #observer = new IntersectionObserver((entries) => {
    this.shown = entries.at(-1)?.isIntersecting === true;
  });

  /** Whether what it drew last is of another run, frame or fold than the one on show. */
  get isBehind(): boolean {
    return this.#last !== sceneOf(this.store);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected override shouldUpdate(changed: PropertyValues) {
    return this.shown || !this.#last || changed.has('content');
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
