import { html, type PropertyValues } from 'lit';
import type { DataDescription } from '../../data/own/source.ts';
import { distinctText } from '../../data/own/summary.ts';
import type { ColumnDescription } from '../../data/table/index.ts';
import { shown } from '../../data/table/wording.ts';
import { count } from '../../format.ts';
import { dataTable } from '../components/data-table.ts';
import { given, View } from '../components/view.ts';
import type { Edit } from './edits.ts';

const COLUMNS_A_PAGE = 25;
const FIRST_ROWS = 5;

const ROLES = { input: 'Input', target: 'Target', 'left out': 'Left out' };
const TYPES = { number: 'Number', category: 'Category' };
const HEADERS = { true: 'Names', false: 'Data' };
const DECIMALS = { point: 'Point: 2.5', comma: 'Comma: 2,5' };

const options = (names: Record<string, string>, current: string) =>
  Object.entries(names).map(
    ([value, name]) => html`<option value=${value} ?selected=${value === current}>${name}</option>`,
  );

/** A line for each column of the table, so that a wide one still fits. It emits `edit-roles`. */
class Preview extends View {
  static override properties = { ...given('description', 'busy'), page: { state: true } };
  declare description: DataDescription;
  declare busy: boolean;
  declare page: number;

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('description') && changed.get('description')?.name !== this.description.name)
      this.page = 0;
    this.page = Math.min(this.page, Math.floor((this.description.columns.length - 1) / COLUMNS_A_PAGE));
  }

  protected override render() {
    const { columns, firstRows, roles, error } = this.description;
    const start = this.page * COLUMNS_A_PAGE;
    const rows = firstRows.slice(0, FIRST_ROWS);
    const isOpen = error?.field === 'decimal';
    const line = (column: ColumnDescription) => [
      html`<bdi title=${column.name.slice(0, 200)}>${shown(column.name)}</bdi>`,
      this.#role(column),
      this.#select(`Type of ${shown(column.name)}`, TYPES, column.type, (type) => ({ column, type })),
      count(column.missing),
      distinctText(column),
      ...rows.map((row) => shown(row[column.number - 1] ?? '')),
    ];
    return html`
      <div class="toolbar">
        <label><span aria-hidden="true">First row</span>
          ${this.#select('First row', HEADERS, String(roles?.header), (value) => ({ header: value === 'true' }))}
        </label>
        <label><span aria-hidden="true">Decimal mark</span>
          ${this.#select('Decimal mark', isOpen ? { auto: 'Choose…', ...DECIMALS } : DECIMALS, isOpen ? 'auto' : (roles?.decimal ?? ''), (decimal) => ({ decimal }))}
        </label>
        ${columns.length > COLUMNS_A_PAGE ? this.#pages() : null}
      </div>
      ${dataTable({
        caption: 'How each column is read',
        columns: ['Column', 'Role', 'Type', 'Missing', 'Values', ...rows.map((_, at) => `Row ${at + 1}`)],
        rows: columns.slice(start, start + COLUMNS_A_PAGE).map(line),
      })}
    `;
  }

  /** A choice stays on show while it is being read. After that, taken or not, the description has the say. */
  protected override updated() {
    if (this.busy) return;
    for (const select of this.querySelectorAll('select')) select.value = select.dataset.value ?? '';
  }

  #role(column: ColumnDescription) {
    // There is always one target: it changes when another column is made the target.
    const names = column.role === 'target' ? { target: ROLES.target } : ROLES;
    return html`
      <span data-role=${column.role}>
        ${this.#select(`Role of ${shown(column.name)}`, names as typeof ROLES, column.role, (role) => ({ column, role }))}
      </span>
      ${column.reason ? html`<span class="hint">${column.reason}</span>` : null}
    `;
  }

  #select<Names extends Record<string, string>>(
    label: string,
    names: Names,
    current: string,
    edit: (value: keyof Names) => Edit,
  ) {
    const change = ({ target }: Event) =>
      this.dispatchEvent(
        new CustomEvent('edit-roles', { detail: edit((target as HTMLSelectElement).value) }),
      );
    return html`<select aria-label=${label} data-value=${current} @change=${change}>${options(names, current)}</select>`;
  }

  #pages() {
    const { length } = this.description.columns;
    const names = Array.from({ length: Math.ceil(length / COLUMNS_A_PAGE) }, (_, page) => [
      page,
      `${page * COLUMNS_A_PAGE + 1} to ${Math.min(length, (page + 1) * COLUMNS_A_PAGE)} of ${length}`,
    ]);
    const turn = ({ target }: Event) => {
      this.page = Number((target as HTMLSelectElement).value);
    };
    return html`
      <label><span aria-hidden="true">Columns</span>
        <select aria-label="Columns" data-value=${this.page} @change=${turn}>${options(Object.fromEntries(names), String(this.page))}</select>
      </label>
    `;
  }
}

customElements.define('pl-table-preview', Preview);
