import { html } from 'lit';
import { CATALOG, DATA_NAMES, type DataName, entryOf } from '../../data/catalog.ts';

/** No file, address or built-in set has an empty name. */
export const OWN_TABLE = '';

function groupOf(name: DataName): string {
  if (CATALOG[name].image) return 'Images';
  return CATALOG[name].creators ? 'Tables' : '2-D problems';
}

/** The built-in sets by kind, and then the user's own. */
export function dataOptions(current: string, builtInOnly: boolean) {
  const option = (value: string, title: string) =>
    html`<option value=${value} .selected=${value === current}>${title}</option>`;
  const group = (label: string) => {
    const names = DATA_NAMES.filter((name) => groupOf(name) === label);
    return html`<optgroup label=${label}>${names.map((name) => option(name, CATALOG[name].title))}</optgroup>`;
  };
  const own = [
    ...(entryOf(current) ? [] : [option(current, current)]),
    ...(builtInOnly ? [] : [option(OWN_TABLE, 'Your own table…')]),
  ];
  return html`
    ${[...new Set(DATA_NAMES.map(groupOf))].map(group)}
    ${own.length > 0 ? html`<optgroup label="Yours">${own}</optgroup>` : null}
  `;
}
