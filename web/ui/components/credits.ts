import { html } from 'lit';
import { CATALOG, type CatalogEntry } from '../../data/catalog.ts';

const link = (url: string, text: string) => html`<a href=${url} target="_blank" rel="noreferrer">${text}</a>`;

function credit({ title, creators, doi }: CatalogEntry) {
  return html`<li>${doi ? link(`https://doi.org/${doi}`, title) : html`<b>${title}</b>`} ${creators}</li>`;
}

const LICENCE = link('https://creativecommons.org/licenses/by/4.0/', 'CC BY 4.0');

/** One set's credit in a line. A set that is generated has none. */
export function creditLine({ title, creators, doi }: CatalogEntry) {
  if (!creators) return null;
  return doi
    ? html`${link(`https://doi.org/${doi}`, title)}: ${creators}, UCI, ${LICENCE}`
    : `${title}: ${creators}`;
}

export const credits = html`
  <footer class="credits">
    <h2>Data credits</h2>
    <ul>${Object.values(CATALOG)
      .filter(({ creators }) => creators)
      .map(credit)}</ul>
    <p>
      The linked sets are from the UCI Machine Learning Repository, under
      ${LICENCE}. All training happens in your browser.
    </p>
  </footer>
`;
