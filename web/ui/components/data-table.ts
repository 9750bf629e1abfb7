import { html, nothing } from 'lit';

export interface TableContent {
  /** Names the table for screen readers. */
  caption: string;
  columns: readonly unknown[];
  /** Each starts with its heading. A cell is text or a template. */
  rows: readonly (readonly unknown[])[];
  /** For screen readers only, as the stand-in for a picture. */
  hidden?: boolean;
}

/** A table that scrolls sideways within its box, by keyboard too. */
export function dataTable({ caption, columns, rows, hidden }: TableContent) {
  const row = ([heading, ...cells]: readonly unknown[]) =>
    html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  const table = html`
    <table class="data-table" aria-label=${hidden ? nothing : caption}>
      ${hidden ? html`<caption>${caption}</caption>` : null}
      <thead><tr>${columns.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  `;
  return hidden
    ? html`<div class="visually-hidden">${table}</div>`
    : html`<div class="table-scroll" role="group" aria-label=${caption} tabindex="0">${table}</div>`;
}
