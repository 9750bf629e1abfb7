import { html, type PropertyValues } from 'lit';
import { given, View } from './view.ts';

/** Text with a button to copy it. It can be selected too, since a cross-site frame is denied the clipboard. */
class Copy extends View {
  static override properties = {
    ...given('text', 'caveat'),
    label: {},
    action: {},
    rows: { type: Number },
    report: { state: true },
  };
  declare text: string;
  /** What is said after "Copied". */
  declare caveat: string | undefined;
  /** What a screen reader calls the text. */
  declare label: string;
  /** The words on the button. */
  declare action: string;
  /** For text of more than one line. */
  declare rows: number | undefined;
  declare report: string;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('text')) this.report = '';
  }

  protected override render() {
    const { text, label, rows } = this;
    return html`
      <span class="copy-report" role="status">${this.report}</span>
      ${
        rows
          ? html`<textarea readonly rows=${rows} aria-label=${label} .value=${text} @focus=${this.#select}></textarea>`
          : html`<input type="text" readonly aria-label=${label} .value=${text} @focus=${this.#select}>`
      }
      <button @click=${this.#copy}>${this.action}</button>
    `;
  }

  get #box() {
    return this.querySelector<HTMLInputElement>('input, textarea');
  }

  #select() {
    this.#box?.select();
  }

  async #copy() {
    const { text } = this;
    try {
      await navigator.clipboard.writeText(text);
      if (text === this.text) this.report = `Copied${this.caveat ?? ''}`;
    } catch {
      this.#box?.focus();
      this.report = 'Selected: copy it by hand';
    }
  }
}

customElements.define('pl-copy', Copy);
