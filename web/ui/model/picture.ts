import { Chart } from 'chart.js';
import { colourOf, DASHES, type Figure } from '../charts/figure.ts';
import { FigureChart } from '../charts/figure-chart.ts';
import { token } from '../painter.ts';

const [WIDTH, HEIGHT, HEAD, MARGIN] = [720, 400, 52, 16];
const SHARPNESS = 2;
const SWATCH = 18;

function drawHead(context: CanvasRenderingContext2D, { title, lines }: Figure) {
  context.fillStyle = token('ink');
  context.font = `600 14px ${token('font')}`;
  context.fillText(title, MARGIN, MARGIN + 8);
  context.font = `12px ${token('font')}`;
  context.lineWidth = 2;
  let x = MARGIN;
  for (const [index, line] of lines.entries()) {
    const end = x + SWATCH + 4 + context.measureText(line.label).width;
    if (end > WIDTH) return;
    context.strokeStyle = token(colourOf(line, index));
    context.setLineDash(DASHES[line.dash ?? 0] ?? []);
    context.stroke(new Path2D(`M${x} ${HEAD - 12}h${SWATCH}`));
    context.fillText(line.label, x + SWATCH + 4, HEAD - 8);
    x = end + MARGIN;
  }
}

/** A PNG of a whole figure, with its title and legend, at one size whatever the screen. */
export function pictureOf(figure: Figure): Promise<Blob | null> {
  // Chart.js takes its size from a parent that is in the page.
  const box = document.body.appendChild(document.createElement('div'));
  Object.assign(box.style, { position: 'fixed', left: '-200vw', width: `${WIDTH}px`, height: `${HEIGHT}px` });
  const plot = box.appendChild(document.createElement('canvas'));
  const chart = new FigureChart(plot);
  const drawn = Chart.getChart(plot) as Chart;
  drawn.options.devicePixelRatio = SHARPNESS;
  drawn.resize();
  chart.show(figure, undefined);

  const size = { width: (WIDTH + 2 * MARGIN) * SHARPNESS, height: (HEAD + HEIGHT + MARGIN) * SHARPNESS };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = token('panel');
  context.fillRect(0, 0, size.width, size.height);
  context.scale(SHARPNESS, SHARPNESS);
  context.drawImage(plot, MARGIN, HEAD, WIDTH, HEIGHT);
  drawHead(context, figure);
  chart.destroy();
  box.remove();
  return new Promise((resolve) => canvas.toBlob(resolve));
}
