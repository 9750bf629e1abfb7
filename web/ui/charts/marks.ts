import type { Chart, Plugin } from 'chart.js';
import { token } from '../painter.ts';
import type { Mark } from './figure.ts';

export interface Overlay {
  marks: readonly Mark[];
  /** Curves are hidden beyond this x. */
  upTo: number | undefined;
}

const GAP = 4;
const LINE_HEIGHT = 14;

const placeOf = ({ scales }: Chart, axis: Mark['axis'], value: number) =>
  Math.round(scales[axis]?.getPixelForValue(value) ?? 0);

function shade(chart: Chart, { at, to = at }: Mark) {
  const { ctx, chartArea } = chart;
  const start = placeOf(chart, 'x', at);
  ctx.fillStyle = token('wash');
  ctx.fillRect(start, chartArea.top, placeOf(chart, 'x', to) - start, chartArea.height);
}

/** A label at the right edge stands half way up, or at the foot if a curve ends there. */
function clearHeight(chart: Chart): number {
  const { top, height } = chart.chartArea;
  const ends = chart.getSortedVisibleDatasetMetas().flatMap(({ data }) => data.at(-1)?.y ?? []);
  const [usual, low] = [top + height * 0.56, top + height - GAP];
  return ends.some((end) => Math.abs(usual - GAP - end) < LINE_HEIGHT) ? low : usual;
}

/** The labels of neighbouring upright rules take different rows, so that they do not collide. */
function drawMark(chart: Chart, { axis, at, to, label }: Mark, row: number) {
  const { ctx, chartArea } = chart;
  const { left, right, top, bottom } = chartArea;
  const place = placeOf(chart, axis, at);
  const { width } = ctx.measureText(label);
  if (to !== undefined) {
    const end = placeOf(chart, 'x', to);
    if (width < end - place) ctx.fillText(label, (place + end - width) / 2, clearHeight(chart));
    return;
  }
  ctx.beginPath();
  if (axis === 'x') {
    ctx.moveTo(place + 0.5, top);
    ctx.lineTo(place + 0.5, bottom);
    const start = place + GAP + width < right ? place + GAP : place - GAP - width;
    ctx.fillText(label, start, bottom - GAP - (row % 3) * LINE_HEIGHT);
  } else {
    ctx.moveTo(left, place + 0.5);
    ctx.lineTo(right, place + 0.5);
    ctx.fillText(label, right - GAP - width, place - top < LINE_HEIGHT ? place + LINE_HEIGHT : place - GAP);
  }
  ctx.stroke();
}

function drawMarks(chart: Chart, marks: readonly Mark[]) {
  const { ctx } = chart;
  ctx.save();
  ctx.font = `11px ${token('font')}`;
  ctx.fillStyle = ctx.strokeStyle = token('ink-soft');
  ctx.setLineDash([2, 3]);
  let rules = 0;
  for (const mark of marks) drawMark(chart, mark, mark.axis === 'x' && mark.to === undefined ? rules++ : 0);
  ctx.restore();
}

/** Draws a figure's marks under its curves, and stops the curves at a playhead. */
export function overlayPlugin(overlay: Overlay): Plugin<'line'> {
  return {
    id: 'overlay',
    beforeDraw(chart) {
      for (const mark of overlay.marks) shade(chart as Chart, mark);
    },
    beforeDatasetsDraw(chart) {
      const { ctx, chartArea, scales, height } = chart;
      drawMarks(chart as Chart, overlay.marks);
      ctx.save();
      if (overlay.upTo === undefined) return;
      const now = scales.x?.getPixelForValue(overlay.upTo) ?? 0;
      if (now > chartArea.left && now < chartArea.right - 1) {
        ctx.fillStyle = token('line-strong');
        ctx.fillRect(now, chartArea.top, 1, chartArea.height);
      }
      ctx.beginPath();
      ctx.rect(0, 0, now, height);
      ctx.clip();
    },
    afterDatasetsDraw({ ctx }) {
      ctx.restore();
    },
  };
}
