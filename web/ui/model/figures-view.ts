import { html } from 'lit';
import type { CsvCell } from '../../data/table/csv.ts';
import { curveRows, foldRows, sizeRows } from '../../model/tables.ts';
import type { Figure } from '../charts/figure.ts';
import { download, downloadCsv, fileName } from '../download.ts';
import type { SceneSlot } from '../learned/scene-slot.ts';
import { StoreView } from '../smallest/store-view.ts';
import { pictureOf } from './picture.ts';

type Plot = Element & { figure: Figure };

const nameOf = ({ title, x }: Figure) => `${title} against ${x.label.toLowerCase()}`;

const isCurrent = (plot: Plot) => plot.figure && !plot.closest<SceneSlot>('pl-scene-slot')?.isBehind;

/** The title of the tab that holds a chart, as several have charts of the same name. */
function homeOf(plot: Plot): string {
  const tab = plot.closest('pl-drawers > section')?.getAttribute('aria-labelledby');
  return tab ? `${document.getElementById(tab)?.textContent.trim()}: ` : '';
}

function pointRows({ x, y, lines }: Figure): CsvCell[][] {
  const rows = lines.flatMap(({ label, points }) =>
    points.map((point) => [label, point.x, point.y, point.low, point.high]),
  );
  const width = rows.some((row) => row[3] !== undefined) ? 5 : 3;
  return [['line', x.label, y.label, 'low', 'high'], ...rows].map((row) => row.slice(0, width));
}

/** Saves the run's tables, and any chart that is in the page, those of shut drawers too. */
class FigureExport extends StoreView {
  #picked: Plot | undefined;

  protected override render() {
    const { spec, frames, result } = this.store.player.recording;
    const plots = [...document.querySelectorAll<Plot>('pl-plot')].filter(isCurrent);
    const plot = plots.find((one) => one === this.#picked) ?? plots[0];
    const pick = ({ target }: Event) => {
      this.#picked = plots[(target as HTMLSelectElement).selectedIndex];
      this.requestUpdate();
    };
    const table = (label: string, rows: (() => CsvCell[][]) | undefined) =>
      html`<button aria-disabled=${!rows} @click=${() => rows && downloadCsv(fileName(spec, label), rows())}>${label}</button>`;
    const savePicture = async ({ figure }: Plot) => {
      const picture = await pictureOf(figure);
      if (picture) download(`${fileName(spec, nameOf(figure))}.png`, picture);
    };
    const search = result?.search;
    return html`
      <h2>Figures</h2>
      <div class="toolbar" role="group" aria-labelledby="export-tables">
        <span id="export-tables" class="lead">Tables as CSV</span>
        ${table('Curves', frames.length > 0 ? () => curveRows(frames) : undefined)}
        ${table('Results', result && (() => foldRows(result)))}
        ${search && table('Sizes', () => sizeRows(search))}
      </div>
      ${
        plot &&
        html`
          <div class="toolbar">
            <label for="export-chart" class="lead">Chart to save</label>
            <select id="export-chart" @change=${pick}>
              ${plots.map((one) => html`<option .selected=${one === plot}>${homeOf(one)}${nameOf(one.figure)}</option>`)}
            </select>
            <button @click=${() => savePicture(plot)}>PNG</button>
            <button @click=${() => downloadCsv(fileName(spec, nameOf(plot.figure)), pointRows(plot.figure))}>CSV</button>
          </div>
        `
      }
    `;
  }
}

customElements.define('pl-figure-export', FigureExport);
