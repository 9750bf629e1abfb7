import { html } from 'lit';
import { LIMITS } from '../../spec/limits.ts';
import { View } from '../components/view.ts';

/** What the user gave. */
export type Offer = { files: File[] } | { text: string } | { urls: string[] };

/** More than this would stall the text box, so it is read without being shown there. */
const SHOWN_CHARACTERS = 50_000;

/** The three ways in. It emits `offer-data`, and has no form, which a sandboxed frame would not submit. */
class Sources extends View {
  protected override render() {
    return html`
      <div>
        <label for="table-file">A file</label>
        <input id="table-file" type="file" multiple hidden @change=${this.#pick}>
        <button class="primary pick" @click=${() => this.#control('file').click()}>Choose a file…</button>
        <p class="hint">Or drop it on the page. CSV, TSV, text or xlsx up to ${LIMITS.fileBytes / 1e6} MB, two IDX files, or a run file.</p>
      </div>
      <div>
        <label for="table-cells">Cells from a spreadsheet</label>
        <textarea id="table-cells" placeholder="Paste here" spellcheck="false" autocomplete="off"
          @paste=${this.#paste} @input=${this.#input}></textarea>
        <button @click=${this.#read}>Read</button>
        <p class="hint">One example a row, with or without a header.</p>
      </div>
      <div>
        <label for="table-url">An address</label>
        <input id="table-url" type="text" inputmode="url" placeholder="https://…" autocomplete="off"
          autocapitalize="off" spellcheck="false" @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#fetch()}>
        <button @click=${this.#fetch}>Fetch</button>
        <p class="hint">Of the raw file. The address goes into the run’s link.</p>
      </div>
    `;
  }

  #control(name: string) {
    return this.querySelector(`#table-${name}`) as HTMLInputElement;
  }

  #offer(detail: Offer) {
    this.dispatchEvent(new CustomEvent('offer-data', { detail }));
  }

  #read() {
    this.#offer({ text: this.#control('cells').value });
  }

  #fetch() {
    this.#offer({
      urls: this.#control('url')
        .value.trim()
        .split(/\s+(?=https?:)/),
    });
  }

  #pick() {
    const picker = this.#control('file');
    this.#offer({ files: [...(picker.files ?? [])] });
    // So that the same file, once mended, can be chosen again.
    picker.value = '';
  }

  #paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= SHOWN_CHARACTERS) return;
    event.preventDefault();
    this.#offer({ text });
  }

  #input({ inputType }: InputEvent) {
    if (inputType === 'insertFromPaste') this.#read();
  }
}

customElements.define('pl-table-sources', Sources);
