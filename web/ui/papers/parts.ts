import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Sheet, SheetRow } from '../../studies/papers/sheets.ts';
import type { Figure } from '../charts/figure.ts';
import { legend } from '../charts/plot-view.ts';
import { dataTable } from '../components/data-table.ts';

/** A labelled list of `[value, text]` options. */
export function choice(
  label: string,
  options: [string, string][],
  value: string,
  set: (value: string) => void,
) {
  return html`
    <label class="paper-choice">
      <span>${label}</span>
      <select aria-label=${label} @change=${(event: Event) => set((event.target as HTMLSelectElement).value)}>
        ${options.map(([key, text]) => html`<option value=${key} .selected=${key === value}>${text}</option>`)}
      </select>
    </label>
  `;
}

function cells({ heading, cells, spec, chosen }: SheetRow) {
  const open = ({ target }: Event) =>
    target?.dispatchEvent(new CustomEvent('open-run', { detail: spec, bubbles: true }));
  const name = spec && `${heading} at η ${spec.learningRate}, λ ${spec.lambda}: open in the playground`;
  return [
    html`
      ${spec ? html`<button class="paper-open" aria-label=${name} title=${name} @click=${open}>${heading}</button>` : heading}
      ${chosen ? html`<mark>chosen</mark>` : null}
    `,
    ...cells.map(({ ours, published }) =>
      published ? html`<b>${ours}</b> <small>(${published})</small>` : ours,
    ),
  ];
}

/** A study's table, in which any row opens in the playground. */
export function sheetView({ caption, columns, rows, remarks }: Sheet) {
  return html`
    <h3>${caption}</h3>
    ${dataTable({ caption, columns, rows: rows.map(cells) })}
    <p class="hint">A row’s name opens its run in the playground.</p>
    ${remarks.map((remark) => html`<p class="paper-remark">${remark}</p>`)}
  `;
}

/** The figures of a report, which are made again only when it changes. */
export function figuresView<Report>(report: Report, figuresOf: (report: Report) => Figure[], busy: boolean) {
  const card = (figure: Figure) => html`
    <figure>
      <figcaption>${figure.title}</figcaption>
      ${legend(figure)}
      <pl-plot .figure=${figure} .busy=${busy}></pl-plot>
    </figure>
  `;
  return html`<div class="paper-figures">${guard([report, busy], () => figuresOf(report).map(card))}</div>`;
}
