import { html, type PropertyValues } from 'lit';
import { given, View } from './view.ts';

/** The link to the run, as text that can be selected, since a cross-site frame is denied the clipboard. */
class Share extends View {
  static override properties = { ...given('link'), report: { state: true } };
  declare link: string;
  declare report: string;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('link')) this.report = '';
  }

  protected override render() {
    return html`
      <span class="copy-report" role="status">${this.report}</span>
      <input type="text" readonly aria-label="Link to this run" .value=${this.link} @focus=${this.#select}>
      <button @click=${this.#copy}>Copy link</button>
    `;
  }

  #select() {
    this.querySelector('input')?.select();
  }

  async #copy() {
    const { link } = this;
    try {
      await navigator.clipboard.writeText(link);
      if (link === this.link) this.report = 'Copied';
    } catch {
      this.querySelector('input')?.focus();
      this.report = 'Selected: copy it by hand';
    }
  }
}

customElements.define('pl-share', Share);
