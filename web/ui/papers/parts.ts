import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Sheet, SheetRow } from '../../studies/papers/sheets.ts';
import type { Figure } from '../charts/figure.ts';
import { legend } from '../charts/plot-view.ts';
import { dataTable } from '../components/data-table.ts';
import { downloadCsv, fileName } from '../download.ts';
import type { Rules } from '../state/rules.ts';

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

const opens = (spec: SheetRow['spec'], rules: Rules) => spec !== undefined && rules.mayOpen(spec);

function cells({ heading, cells, spec, chosen }: SheetRow, rules: Rules) {
  const open = ({ target }: Event) =>
    target?.dispatchEvent(new CustomEvent('open-run', { detail: spec, bubbles: true }));
  const name = spec && `${heading} at η ${spec.learningRate}, λ ${spec.lambda}: open in the playground`;
  return [
    html`
      ${opens(spec, rules) ? html`<button class="paper-open" aria-label=${name} title=${name} @click=${open}>${heading}</button>` : heading}
      ${chosen ? html`<mark>chosen</mark>` : null}
    `,
    ...cells.map(({ ours, published }) =>
      published ? html`<b>${ours}</b> <small>(${published})</small>` : ours,
    ),
  ];
}

/** Each published figure gets a column of its own, after ours. */
function save({ caption, columns: [first, ...columns], rows }: Sheet) {
  const paired = (at: number) => rows[0]?.cells[at]?.published !== undefined;
  const head = columns.flatMap((name, at) => (paired(at) ? [name, `${name}, published`] : name));
  const body = rows.map(({ heading, cells }) => [
    heading,
    ...cells.flatMap(({ ours, published }, at) => (paired(at) ? [ours, published] : ours)),
  ]);
  downloadCsv(fileName({ data: 'paper' }, caption.replace(/\(.*/, '')), [[first, ...head], ...body]);
}

/** A study's table, in which any row opens in the playground. */
export function sheetView(sheet: Sheet, rules: Rules) {
  const { caption, columns, rows, remarks } = sheet;
  return html`
    <h3>${caption}</h3>
    ${dataTable({ caption, columns, rows: rows.map((row) => cells(row, rules)) })}
    <div class="panel-head">
      <p class="hint">${rows.some(({ spec }) => opens(spec, rules)) ? 'A row’s name opens its run in the playground.' : ''}</p>
      <button aria-label="Save as CSV: ${caption}" @click=${() => save(sheet)}>Save as CSV</button>
    </div>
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
