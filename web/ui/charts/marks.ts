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

function drawMark({ ctx, chartArea, scales }: Chart, { axis, at, to, label }: Mark, row: number) {
  const { left, right, top, bottom, width, height } = chartArea;
  const place = Math.round(scales[axis]?.getPixelForValue(at) ?? 0);
  const labelWidth = ctx.measureText(label).width;
  const write = (x: number, y: number) => {
    ctx.fillStyle = token('ink-soft');
    ctx.fillText(label, x, y);
  };
  if (to !== undefined) {
    const end = scales.x?.getPixelForValue(to) ?? right;
    ctx.fillStyle = token('wash');
    ctx.fillRect(place, top, end - place, height);
    if (labelWidth < end - place) write((place + end - labelWidth) / 2, top + height * 0.6);
    return;
  }
  ctx.beginPath();
  if (axis === 'x') {
    ctx.moveTo(place + 0.5, top);
    ctx.lineTo(place + 0.5, bottom);
    const fitsRight = place + GAP + labelWidth < right;
    write(fitsRight ? place + GAP : place - GAP - labelWidth, bottom - GAP - (row % 3) * LINE_HEIGHT);
  } else {
    ctx.moveTo(left, place + 0.5);
    ctx.lineTo(right, place + 0.5);
    write(left + width - GAP - labelWidth, place - top < LINE_HEIGHT ? place + LINE_HEIGHT : place - GAP);
  }
  ctx.stroke();
}

/** Draws a figure's marks under its curves, and stops the curves at a playhead. */
export function overlayPlugin(overlay: Overlay): Plugin<'line'> {
  return {
    id: 'overlay',
    beforeDraw(chart) {
      const { ctx } = chart;
      ctx.save();
      ctx.font = `11px ${token('font')}`;
      ctx.strokeStyle = token('ink-soft');
      ctx.setLineDash([2, 3]);
      let rules = 0;
      for (const mark of overlay.marks) {
        drawMark(chart as Chart, mark, mark.axis === 'x' && mark.to === undefined ? rules++ : 0);
      }
      ctx.restore();
    },
    beforeDatasetsDraw({ ctx, chartArea, scales, height }) {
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
