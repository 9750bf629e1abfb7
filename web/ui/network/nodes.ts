import { svg } from 'lit';
import { count, counted } from '../../format.ts';
import { countSurviving, type Layer } from './layers.ts';
import { CAPTION_HEIGHT, centreOf, LABEL_GAP } from './layout.ts';

const CELL_HEIGHT = 6;
const LABEL_SIZE = 12;
/** The room that a caption such as "12 of 300" needs. */
const CAPTION_WIDTH = 72;

const opacityOf = (strength: number) => (strength === 0 ? 0 : 0.12 + 0.88 * strength).toFixed(2);

function circles(layer: Layer) {
  const { x, radius } = layer;
  return Array.from(layer.strengths, (strength, at) => {
    const y = centreOf(layer, at);
    if (layer.role !== 'hidden')
      return svg`<circle class=${strength === 0 ? 'terminal unused' : 'terminal'} cx=${x} cy=${y} r=${radius * 0.6}></circle>`;
    return svg`
      <g class=${strength === 0 ? 'neuron pruned' : 'neuron'}>
        <circle class="place" cx=${x} cy=${y} r=${radius}></circle>
        <circle class="body" cx=${x} cy=${y} r=${radius} fill-opacity=${opacityOf(strength)}></circle>
      </g>
    `;
  });
}

/** A cell stands for a few neighbouring neurons, and is as dark as they are on average. */
function cells(layer: Layer) {
  const total = Math.min(layer.size, Math.floor((layer.pitch * layer.size) / CELL_HEIGHT));
  const height = (layer.pitch * layer.size) / total;
  const firstOf = (cell: number) => Math.floor((cell * layer.size) / total);
  return Array.from({ length: total }, (_, cell) => {
    const members = layer.strengths.subarray(firstOf(cell), firstOf(cell + 1));
    const strength = members.reduce((sum, one) => sum + one, 0) / members.length;
    return svg`
      <rect class="cell" x=${layer.x - layer.radius} y=${layer.top + cell * height} width=${2 * layer.radius}
        height=${height - 1} fill-opacity=${opacityOf(strength)}></rect>
    `;
  });
}

function strip(layer: Layer) {
  return svg`
    <rect class="strip" x=${layer.x - layer.radius} y=${layer.top} width=${2 * layer.radius}
      height=${layer.pitch * layer.size - 1} rx="2"></rect>
    ${cells(layer)}
  `;
}

function labels(layer: Layer) {
  const side = layer.role === 'inputs' ? -1 : 1;
  return layer.labels.map(
    (label, at) => svg`
      <text class=${layer.strengths[at] === 0 ? 'name unused' : 'name'} x=${layer.x + side * (layer.radius + LABEL_GAP)} y=${centreOf(layer, at)}
        font-size=${Math.min(LABEL_SIZE, layer.pitch)} text-anchor=${side < 0 ? 'end' : 'start'}>${label}</text>
    `,
  );
}

export function captionOf(layer: Layer): string {
  if (layer.role === 'inputs') return counted(layer.size, 'input');
  if (layer.role === 'classes') return layer.size === 1 ? '1 output' : `${count(layer.size)} classes`;
  return `${count(countSurviving(layer))} of ${count(layer.size)}`;
}

/** The neurons of every layer, with their names and a count above them. */
export function nodes(layers: Layer[]) {
  const isCrowded = (layers[1]?.x ?? 0) - (layers[0]?.x ?? 0) < CAPTION_WIDTH;
  return layers.map(
    (layer) => svg`
      <g class="layer ${layer.role}">
        <text class="caption" x=${layer.x} y=${CAPTION_HEIGHT / 2 - 2}>${isCrowded ? (layer.role === 'hidden' ? countSurviving(layer) : layer.size) : captionOf(layer)}</text>
        ${layer.isStrip ? strip(layer) : circles(layer)}
        ${labels(layer)}
      </g>
    `,
  );
}
