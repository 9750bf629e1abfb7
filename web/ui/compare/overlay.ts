import { html } from 'lit';
import { entryOf } from '../../data/catalog.ts';
import type { CommonMetric, Result } from '../../engine/types.ts';
import { count, scoring } from '../../format.ts';
import { applies, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { PIN_LETTERS } from '../../spec/link.ts';
import { type Axis, type Figure, seriesColour } from '../charts/figure.ts';
import { legend, swatch } from '../charts/plot-view.ts';
import { COST_AXIS, countAxis, epochAxis, scoreAxis } from '../charts/plots.ts';
import { dataTable } from '../components/data-table.ts';
import { optionName } from '../format.ts';
import { differences, type Pin } from './comparison.ts';

interface Actions {
  mayOpen(pin: Pin): boolean;
  open(pin: Pin): void;
  unpin(pin: Pin): void;
}

/** The settings that tell runs apart best, ahead of those that tend to follow from them. */
const TELLING: FieldName[] = ['penalty', 'cost', 'update', 'optimizer', 'activation'];

const letterOf = ({ slot }: Pin) => PIN_LETTERS[slot];
const styleOf = ({ slot }: Pin) => ({ colour: seriesColour(slot), dash: slot });

function settingOf(name: FieldName, spec: Spec): string {
  if (!applies(name, spec)) return '–';
  const text = formatValue(spec[name]);
  return FIELDS[name].kind.options ? optionName(text) : text;
}

/** The pinned runs: a table of what differs and what came of it, and their curves on shared axes. */
export function overlay(pins: readonly Pin[], actions: Actions) {
  const [first] = pins;
  if (!first) return null;
  const differing = differences(pins.map(({ result }) => result.spec));
  const telling = TELLING.find((name) => differing.includes(name));
  const nameOf = (pin: Pin) => letterOf(pin) + (telling ? `: ${settingOf(telling, pin.result.spec)}` : '');
  const { data } = first.result.spec;
  const { classes } = first.result.data;
  const score = scoring(classes);

  const row = (heading: string, cell: (result: Result) => unknown) => [
    heading,
    ...pins.map(({ result }) => cell(result)),
  ];
  const table = (caption: string, rows: unknown[][], corner = caption) => html`
    <div class="panel">
      ${dataTable({
        caption,
        columns: [corner, ...pins.map((pin) => html`${swatch(styleOf(pin))}${letterOf(pin)}`)],
        rows,
      })}
    </div>
  `;
  const chart = (title: string, metric: CommonMetric, y: Axis) => {
    const figure: Figure = {
      title,
      x: epochAxis(Math.max(...pins.map(({ curve }) => curve.at(-1)?.epoch ?? 1))),
      y,
      lines: pins.map((pin) => ({
        label: nameOf(pin),
        ...styleOf(pin),
        points: pin.curve.map(({ epoch, mean }) => ({ x: epoch, y: mean[metric] })),
      })),
    };
    return html`<div class="panel"><h3>${title}</h3>${legend(figure)}<pl-plot .figure=${figure}></pl-plot></div>`;
  };
  const chip = (pin: Pin) => html`
    <li>
      ${swatch(styleOf(pin))}${nameOf(pin)}
      ${actions.mayOpen(pin) ? html`<button class="small" aria-label="Open run ${letterOf(pin)}" @click=${() => actions.open(pin)}>Open</button>` : null}
      <button class="small" aria-label="Unpin run ${letterOf(pin)}" @click=${() => actions.unpin(pin)}>×</button>
    </li>
  `;

  const settings = differing.map((name) => row(FIELDS[name].label, ({ spec }) => settingOf(name, spec)));
  return html`
    <ul class="toolbar chips" aria-label="Pinned runs">${pins.map(chip)}</ul>
    <div class="tables">
      ${table(
        'Outcome',
        [
          row(`Held-out ${score.noun}`, (result) => html`<b>${score.format(result.testAccuracy)}</b>`),
          row(`Training ${score.noun}`, (result) => score.format(result.trainAccuracy)),
          row('Surviving neurons', (result) => html`<b>${count(result.survivingNeurons)}</b>`),
          row('Pruned weights', (result) => count(result.prunedWeights)),
        ],
        `On ${entryOf(data)?.title ?? data}`,
      )}
      ${settings.length > 0 ? table('Settings that differ', settings) : null}
    </div>
    <div class="cards">
      ${chart(`Held-out ${score.noun}`, 'testAccuracy', scoreAxis(classes))}
      ${chart('Neurons left', 'survivingNeurons', countAxis('Neurons'))}
      ${chart('Weights pruned', 'prunedWeights', countAxis('Weights'))}
      ${
        // Two costs are in different units.
        differing.includes('cost')
          ? chart(`Training ${score.noun}`, 'trainAccuracy', scoreAxis(classes))
          : chart('Held-out cost', 'testCost', COST_AXIS)
      }
    </div>
  `;
}
