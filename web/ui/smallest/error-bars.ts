import { Chart } from 'chart.js';
import type { FigurePoint } from '../charts/figure.ts';

/** A point that any chart draws with a bar of ± `error`. */
export interface BarredPoint extends FigurePoint {
  error: number;
}

const CAP = 3;

Chart.register({
  id: 'error-bars',
  afterDatasetDraw({ ctx, data, scales: { x: across, y: up }, chartArea }, { index }) {
    const dataset = data.datasets[index];
    const points = dataset?.data as BarredPoint[];
    if (!across || !up || points[0]?.error === undefined) return;
    ctx.save();
    ctx.beginPath();
    ctx.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
    ctx.clip();
    ctx.beginPath();
    for (const { x, y, error } of points) {
      const place = Math.round(across.getPixelForValue(x)) + 0.5;
      const ends = [up.getPixelForValue(y - error), up.getPixelForValue(y + error)] as const;
      ctx.moveTo(place, ends[0]);
      ctx.lineTo(place, ends[1]);
      for (const end of ends) {
        ctx.moveTo(place - CAP, end);
        ctx.lineTo(place + CAP, end);
      }
    }
    ctx.strokeStyle = dataset?.borderColor as string;
    ctx.lineWidth = 1;
    ctx.stroke();
    ctx.restore();
  },
});
