import { html } from 'lit';
import { define, type PruneLabEventMap } from '../../embed/element.ts';
import { given, View } from '../components/view.ts';
import { OPTION_NAMES, type Options, writeOptions } from './options.ts';

/** The narrowest column that a course site gives on a laptop. A wider embed is much the same in height, and no taller. */
const COURSE_WIDTH = 600;

define();

/** The embed at a course page's width, scaled down where there is less room. It emits `measure` with its height. */
class Preview extends View {
  static override properties = {
    ...given('link', 'options'),
    height: { state: true },
    room: { state: true },
  };
  declare link: string;
  declare options: Options;
  declare height: number | undefined;
  declare room: number | undefined;

  readonly #resizes = new ResizeObserver(() => {
    this.room = this.clientWidth;
  });

  override connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render() {
    const scale = Math.min(1, (this.room ?? COURSE_WIDTH) / COURSE_WIDTH);
    return html`
      <div .style=${`height: ${(this.height ?? 0) * scale}px; width: ${COURSE_WIDTH * scale}px`}>
        <prune-lab src=${this.link} .style=${`width: ${COURSE_WIDTH}px; scale: ${scale}`} @resize=${this.#measure}></prune-lab>
      </div>
    `;
  }

  protected override updated() {
    const lab = this.querySelector('prune-lab');
    const texts = new Map(writeOptions(this.options));
    for (const name of OPTION_NAMES) {
      const text = texts.get(name);
      if (text === undefined) lab?.removeAttribute(name);
      else lab?.setAttribute(name, text);
    }
  }

  #measure({ detail }: PruneLabEventMap['resize']) {
    this.height = detail.height;
    this.dispatchEvent(new CustomEvent('measure', { detail: detail.height }));
  }
}

customElements.define('pl-embed-preview', Preview);
