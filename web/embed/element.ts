import type { LooseChoices } from '../spec/resolve.ts';
import { frameAddress, HIDING, isInView, settingsOf } from './attributes.ts';
import { Channel } from './channel.ts';
import { SteadyHeight } from './height.ts';
import type { Call, EmbedResult, ToParent } from './protocol.ts';

export type { EmbedResult };

export interface PruneLabEventMap extends Omit<HTMLElementEventMap, 'error' | 'resize'> {
  ready: CustomEvent<null>;
  done: CustomEvent<EmbedResult>;
  error: CustomEvent<{ message: string }>;
  resize: CustomEvent<{ height: number }>;
}

/** How long a page that has loaded may take to say that it is Prunelab. */
const PATIENCE_MS = 10_000;

const NOT_IN_A_PAGE = '<prune-lab> is not in a document.';

const IS_HIDDEN = HIDING.map((value) => `[hidden="${value}"]`).join();

// An important rule in a shadow root beats the host's, such as Bootstrap's for any `hidden` attribute.
// The frame's own width counts only in a parent that shrinks to fit, where a share would come to 300 px.
const STYLE = `
  :host { display: block; }
  :host([hidden]) { display: block !important; }
  :host(:is(${IS_HIDDEN})) { display: none !important; }
  iframe { display: block; width: 960px; min-width: 100%; max-width: 100%; height: 560px; border: 0; border-radius: 12px; }
  iframe.waiting { opacity: 0; }
  p { margin: 0; padding: 12px 16px; border: 1px solid; border-radius: 12px; overflow-wrap: anywhere; }
  p + iframe { display: none; }
`;

/** A server that renders an app may import this too, and has no DOM. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** Prunelab in a frame that takes the height of its content. */
export class PruneLab extends Base {
  /** The site for an element whose `src` names none. The site's own script sets it. */
  static site: string | undefined;

  /** The figures of the last run that finished. */
  result: EmbedResult | undefined;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #channel = new Channel();
  readonly #height = new SteadyHeight();
  readonly #watcher = new MutationObserver(() => this.#update());
  #frame: HTMLIFrameElement | undefined;
  /** The attributes that the frame was made from, and those that it was last told. */
  #source: string | undefined;
  #settings = '';
  #failure: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    // Unlike a <style>, this is allowed under a strict content policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** Trains from the start. Each method resolves once the frame has acted, and rejects with why it would not. */
  run(): Promise<void> {
    return this.#call({ method: 'run' });
  }

  pause(): Promise<void> {
    return this.#call({ method: 'pause' });
  }

  resume(): Promise<void> {
    return this.#call({ method: 'resume' });
  }

  step(): Promise<void> {
    return this.#call({ method: 'step' });
  }

  reset(): Promise<void> {
    return this.#call({ method: 'reset' });
  }

  /** Changes fields of the spec, locked ones too. */
  set(fields: Omit<LooseChoices, 'version'>): Promise<void> {
    return this.#call({ method: 'set', fields });
  }

  connectedCallback(): void {
    addEventListener('message', this.#hear);
    this.#watcher.observe(this, { attributes: true });
    this.#update();
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#hear);
    this.#watcher.disconnect();
    this.#clear();
    this.#rejectIfAbsent();
  }

  #call(call: Call) {
    this.#update();
    const reply = this.#channel.call(call);
    // A lazy frame that is far down the page would never answer.
    if (this.#frame) this.#frame.loading = 'eager';
    if (this.#failure) this.#channel.rejectAll(this.#failure);
    if (!this.isConnected) this.#rejectIfAbsent();
    return reply;
  }

  /** The script that is running may be about to put it in a document. */
  #rejectIfAbsent() {
    setTimeout(() => this.isConnected || this.#channel.rejectAll(NOT_IN_A_PAGE));
  }

  #update() {
    if (!this.isConnected) return;
    const source = JSON.stringify([this.getAttribute('src'), this.getAttribute('sandbox')]);
    if (source !== this.#source) this.#mount(source);
    if (this.#frame) this.#frame.title = this.title || 'Prunelab';
    if (this.#channel.isOpen && this.#settings !== JSON.stringify(settingsOf(this))) {
      this.#channel.call(this.#configuration()).catch(() => {});
    }
  }

  #configuration(): Call {
    const attributes = settingsOf(this);
    this.#settings = JSON.stringify(attributes);
    return { method: 'configure', attributes, inView: isInView(this) };
  }

  #clear() {
    clearTimeout(this.#timer);
    this.#channel.close();
    this.#root.replaceChildren();
    this.#frame = this.#source = this.#failure = undefined;
  }

  /** A new frame for each address, as a change of address would add to the host's history. */
  #mount(source: string) {
    const frame = document.createElement('iframe');
    frame.style.height = this.#frame?.style.height ?? '';
    this.#clear();
    this.#source = source;
    try {
      frame.src = frameAddress(this.getAttribute('src')?.trim() ?? '', PruneLab.site);
    } catch (error) {
      // The script that made the element has yet to listen to it.
      queueMicrotask(() => this.#source === source && this.#fail((error as Error).message));
      return;
    }
    const sandbox = this.getAttribute('sandbox');
    if (sandbox !== null) frame.setAttribute('sandbox', sandbox);
    frame.className = 'waiting';
    frame.loading = isInView(this) || this.#channel.isAwaited ? 'eager' : 'lazy';
    frame.allow = 'clipboard-write';
    frame.addEventListener('load', () => {
      if (this.#channel.isOpen || frame !== this.#frame) return;
      const silence = `No Prunelab site answered at ${frame.src.replace(/[?#].*/, '')}`;
      this.#timer = setTimeout(() => this.#fail(silence), PATIENCE_MS);
    });
    this.#frame = frame;
    this.#root.append(frame);
  }

  #fail(message: string) {
    const notice = Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
    this.#failure = message;
    this.#root.prepend(notice);
    this.#channel.rejectAll(message);
    this.#emit('error', { message });
  }

  readonly #hear = ({ source, data }: MessageEvent<ToParent | undefined>) => {
    const frame = this.#frame;
    if (!source || source !== frame?.contentWindow) return;
    switch (data?.type) {
      case 'prunelab:hello':
        return this.#greet(frame);
      case 'prunelab:reply':
        return this.#channel.settle(data.id, data.error);
      case 'prunelab:size':
        return this.#resize(frame, this.#height.next(data, performance.now()));
      case 'prunelab:done':
        this.result = data.result;
        return this.#emit('done', data.result);
      case 'prunelab:error':
        return this.#emit('error', { message: data.message });
    }
  };

  /** On a slow network this can come after the element has given up. */
  #greet(frame: HTMLIFrameElement) {
    clearTimeout(this.#timer);
    this.#failure = undefined;
    this.#root.querySelector('p')?.remove();
    const show = () => {
      if (frame !== this.#frame) return;
      frame.className = '';
      this.#emit('ready', null);
    };
    this.#channel.open(frame.contentWindow as Window, this.#configuration()).then(show, () => {});
  }

  #resize(frame: HTMLIFrameElement, height: number) {
    if (frame.style.height === `${height}px`) return;
    frame.style.height = `${height}px`;
    this.#emit('resize', { height });
  }

  /** They do not bubble: a host's handlers of `error` and `resize` on the window expect the browser's own. */
  #emit(type: string, detail: unknown) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** The element, with the types of its events. */
export type PruneLabElement = {
  addEventListener<Type extends keyof PruneLabEventMap>(
    type: Type,
    listener: (event: PruneLabEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & PruneLab;

declare global {
  interface HTMLElementTagNameMap {
    'prune-lab': PruneLabElement;
  }
}

/** A page may hold several snippets, each with the script. */
export function define(): void {
  if (globalThis.customElements && !customElements.get('prune-lab'))
    customElements.define('prune-lab', PruneLab);
}
