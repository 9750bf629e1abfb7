import type { Plugin } from 'chart.js';
import { token } from '../painter.ts';

export interface Marks {
  /** The epoch on show. */
  epoch: number;
  refitFrom: number | undefined;
}

/** Shades the refit, and hides the curves beyond the epoch on show. */
export function timeline(marks: Marks): Plugin<'line'> {
  return {
    id: 'timeline',
    beforeDraw({ ctx, chartArea, scales }) {
      if (marks.refitFrom === undefined || !scales.x) return;
      const left = scales.x.getPixelForValue(marks.refitFrom);
      ctx.save();
      ctx.fillStyle = token('wash');
      ctx.fillRect(left, chartArea.top, chartArea.right - left, chartArea.height);
      ctx.fillStyle = token('ink-soft');
      ctx.font = `12px ${token('font')}`;
      ctx.textAlign = 'center';
      ctx.fillText('refit', (left + chartArea.right) / 2, chartArea.top + chartArea.height * 0.55);
      ctx.restore();
    },
    beforeDatasetsDraw({ ctx, chartArea, scales, height }) {
      const now = scales.x?.getPixelForValue(marks.epoch) ?? 0;
      ctx.save();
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
