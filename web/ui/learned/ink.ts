/** A path of the pen, in any units. */
export type Stroke = [x: number, y: number][];

/** How a data set's pictures were made. Lengths are shares of the picture's side. */
interface Hand {
  /** The box that a figure is scaled to fit, with its shape kept. */
  box: { width: number; height: number };
  pen: number;
  fullInk: number;
  centre: 'box' | 'mass';
}

/** The UCI digits fill the height of the picture, and each pixel counts the ink in 4 × 4 dots. */
const BLOCKS: Hand = { box: { width: 0.72, height: 1 }, pen: 0.19, fullInk: 16, centre: 'box' };

/** MNIST's fit 20 × 20 of its 28 × 28 pixels, with their centre of mass in the middle. */
const MNIST: Hand = { box: { width: 20 / 28, height: 20 / 28 }, pen: 0.095, fullInk: 255, centre: 'mass' };

export const handOf = (data: string) => (data === 'digits' ? BLOCKS : MNIST);

/** Each pixel is judged at this many dots along each side. */
const DOTS = 4;

function placeInBox(strokes: Stroke[], { box, pen }: Hand): Stroke[] {
  const extent = (axis: 0 | 1) => {
    const values = strokes.flat().map((point) => point[axis]);
    const low = values.reduce((a, b) => Math.min(a, b));
    const high = values.reduce((a, b) => Math.max(a, b));
    return { size: high - low || Number.EPSILON, middle: (low + high) / 2 };
  };
  const [across, down] = [extent(0), extent(1)];
  const scale = Math.min((box.width - pen) / across.size, (box.height - pen) / down.size);
  return strokes.map((stroke) =>
    stroke.map(([x, y]) => [0.5 + (x - across.middle) * scale, 0.5 + (y - down.middle) * scale]),
  );
}

/** The dots that the pen covers, each as its column and line. */
function cover(strokes: Stroke[], pen: number, columns: number, lines: number): Stroke {
  const inked = new Set<number>();
  const stamp = (x: number, y: number) => {
    for (let line = Math.floor((y - pen / 2) * lines); line < (y + pen / 2) * lines; line++) {
      for (let column = Math.floor((x - pen / 2) * columns); column < (x + pen / 2) * columns; column++) {
        const distance = Math.hypot((column + 0.5) / columns - x, (line + 0.5) / lines - y);
        if (distance <= pen / 2) inked.add(line * columns + column);
      }
    }
  };
  for (const stroke of strokes) {
    for (const [at, [x, y]] of stroke.entries()) {
      const [fromX, fromY] = stroke[at - 1] ?? [x, y];
      const steps = Math.max(1, Math.ceil((6 * Math.hypot(x - fromX, y - fromY)) / pen));
      for (let step = 1; step <= steps; step++) {
        stamp(fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps);
      }
    }
  }
  return [...inked].map((dot) => [dot % columns, Math.floor(dot / columns)]);
}

/** A drawing as a row of pixels, scaled and centred as the data set's own pictures are. */
export function toPixels(
  strokes: Stroke[],
  hand: Hand,
  { width, height }: { width: number; height: number },
) {
  const pixels = new Float32Array(width * height);
  const dots = cover(placeInBox(strokes, hand), hand.pen, width * DOTS, height * DOTS);
  const shift = (axis: 0 | 1, side: number) =>
    hand.centre === 'mass'
      ? ((side + 1) * DOTS) / 2 - dots.reduce((sum, dot) => sum + dot[axis], 0) / dots.length
      : 0;
  const [right, down] = [shift(0, width), shift(1, height)];
  for (const [x, y] of dots) {
    const column = Math.floor((x + right) / DOTS);
    const at = Math.floor((y + down) / DOTS) * width + column;
    if (column < 0 || column >= width || at < 0 || at >= pixels.length) continue;
    pixels[at] = (pixels[at] as number) + hand.fullInk / (DOTS * DOTS);
  }
  return pixels;
}
