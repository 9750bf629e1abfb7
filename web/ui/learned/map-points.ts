import { html } from 'lit';
import { count, figure } from '../../format.ts';
import { token } from '../painter.ts';
import { classColour, classToken } from './colours.ts';
import { FULL_COLOUR, signedShare } from './map-field.ts';
import { mostPoints, type Plane } from './plane.ts';
import { inUnits, thin } from './rows.ts';
import type { Scene } from './scene.ts';

/** The canvas's side, in its own pixels. */
export const POINTS_SIDE = 960;
const MOST_IN_LEGEND = 12;

/** Classes differ by shape as well as by colour. */
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-3.5-3.5h7v7h-7z',
  'M0-4.8L4.6 3.4H-4.6z',
  'M0-4.8L4.8 0 0 4.8-4.8 0z',
  'M0 4.8L4.6-3.4H-4.6z',
];
const RING = 'M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0';
const shapeOf = (label: number) => SHAPES[label % SHAPES.length] as string;

const allRows = ({ setup }: Scene) => setup.trainRows.length + setup.testRows.length;
const shareDrawn = (scene: Scene) => Math.min(1, mostPoints(scene.dataset) / allRows(scene));

/** Training rows, with the labels that training saw, and held-out rows over them with an outline. */
export function paintPoints(canvas: HTMLCanvasElement, scene: Scene, plane: Plane): void {
  const { dataset, setup } = scene;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const shapes = SHAPES.map((shape) => new Path2D(shape));
  const ring = new Path2D(RING);
  const size = Math.max(1.6, Math.min(2.8, 40 / Math.sqrt(allRows(scene))));
  const isReal = dataset.classNames.length === 0;

  const mark = (row: number, label: number, outline: string) => {
    const place = plane.place(row);
    const [x = 0, y = 0] = plane.axes.map(({ min, max }, at) => ((place[at] as number) - min) / (max - min));
    if (Number.isNaN(x + y)) return;
    context.setTransform(size, 0, 0, size, x * POINTS_SIDE, (1 - y) * POINTS_SIDE);
    const shape = shapes[isReal ? 0 : label % shapes.length] as Path2D;
    if (isReal) {
      const share = signedShare(scene, label);
      context.fillStyle = token('panel');
      context.fill(shape);
      context.globalAlpha = Math.abs(share);
      context.fillStyle = token(share < 0 ? 'negative' : 'positive');
    } else context.fillStyle = classColour(label);
    context.fill(shape);
    context.globalAlpha = 1;
    context.strokeStyle = token(outline);
    context.lineWidth = outline === 'ink' ? 1.5 : 0.7;
    context.stroke(shape);
    if (label === dataset.labels[row]) return;
    context.strokeStyle = token('ink-soft');
    context.stroke(ring);
  };

  context.resetTransform();
  context.clearRect(0, 0, POINTS_SIDE, POINTS_SIDE);
  const drawn = (rows: Int32Array) => thin(rows, rows.length * shareDrawn(scene));
  for (const row of drawn(setup.trainRows)) {
    mark(row, setup.noisyTargets[row] ?? (dataset.labels[row] as number), isReal ? 'line-strong' : 'panel');
  }
  for (const row of drawn(setup.testRows)) mark(row, dataset.labels[row] as number, 'ink');
}

function key(path: string, fill: string, stroke: string, text: string) {
  return html`
    <li><svg viewBox="-8 -8 16 16" aria-hidden="true"><path d=${path} fill=${fill} stroke=${stroke}></path></svg>${text}</li>
  `;
}

function targetKeys({ dataset, setup: { scaler } }: Scene) {
  const { classNames, encoding } = dataset;
  if (classNames.length === 0) {
    const end = (sign: number) =>
      figure(inUnits(encoding.target, scaler.targetMean + sign * FULL_COLOUR * scaler.targetSpread));
    return html`<li>${end(-1)} <i class="signed-scale"></i> ${end(1)}</li>`;
  }
  const fill = (label: number) => (classToken(label) ? `var(--${classToken(label)})` : classColour(label));
  const more = classNames.length - MOST_IN_LEGEND;
  return html`
    ${classNames.slice(0, MOST_IN_LEGEND).map((name, label) => key(shapeOf(label), fill(label), 'none', name))}
    ${more > 0 ? html`<li>and ${count(more)} more</li>` : null}
  `;
}

export function pointsLegend(scene: Scene) {
  return html`
    <ul class="map-legend">
      ${targetKeys(scene)}
      ${key(shapeOf(0), 'var(--line-strong)', 'none', 'Training')}
      ${key(shapeOf(0), 'var(--line-control)', 'var(--ink)', 'Held out')}
      ${scene.setup.noisyTargets.length > 0 ? key(RING, 'none', 'var(--ink-soft)', 'Label made wrong') : null}
      ${shareDrawn(scene) < 1 ? html`<li>A sample of the rows</li>` : null}
    </ul>
  `;
}
