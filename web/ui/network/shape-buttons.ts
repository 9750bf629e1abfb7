import { html } from 'lit';
import { FIELDS } from '../../spec/fields.ts';
import type { Layer } from './layers.ts';

type Reshape = (hidden: number[]) => void;

/** The room that a pair of buttons needs. */
const PAIR_WIDTH = 60;
const FIRST_LAYER = 8;
/** From this width up, one neuron more or less would not show. */
const WIDE = 100;

function shapeButton(label: string, text: string, hidden: number[] | undefined, reshape: Reshape) {
  const allowed = hidden !== undefined && FIELDS.hidden.kind.accepts(hidden);
  return html`
    <button class="small" aria-label=${label} title=${label} aria-disabled=${!allowed}
      @click=${() => allowed && reshape(hidden)}>${text}</button>
  `;
}

export function layerButtons(hidden: readonly number[], reshape: Reshape) {
  return html`
    <div class="stepper">
      ${shapeButton('Remove a layer', '−', hidden.length > 0 ? hidden.slice(0, -1) : undefined, reshape)}
      <span>${hidden.length} hidden ${hidden.length === 1 ? 'layer' : 'layers'}</span>
      ${shapeButton('Add a layer', '+', [...hidden, hidden.at(-1) ?? FIRST_LAYER], reshape)}
    </div>
  `;
}

/** A pair under each hidden layer, where they fit. */
export function neuronButtons(hidden: readonly number[], layers: Layer[], reshape: Reshape) {
  const fits = (layers[1]?.x ?? 0) - (layers[0]?.x ?? 0) >= PAIR_WIDTH;
  const pairs = layers.slice(1, -1).map(({ x }, at) => {
    const width = hidden[at];
    if (width === undefined) return null;
    const [fewer, more] = [width > WIDE ? 10 : 1, width >= WIDE ? 10 : 1];
    const some = (step: number) => (step === 1 ? 'a neuron' : `${step} neurons`);
    return html`
      <div class="stepper" .style=${`left: ${x}px`}>
        ${shapeButton(`Remove ${some(fewer)} from layer ${at + 1}`, '−', hidden.with(at, width - fewer), reshape)}
        ${shapeButton(`Add ${some(more)} to layer ${at + 1}`, '+', hidden.with(at, width + more), reshape)}
      </div>
    `;
  });
  return html`<div class="neuron-buttons">${fits ? pairs : null}</div>`;
}
