import { token } from '../painter.ts';

type Rgb = readonly number[];

/** Blue and orange come first, as they are the furthest apart. */
const CLASS_TOKENS = [3, 2, 1, 4, 5, 7, 6, 8].map((number) => `series-${number}`);
const GOLDEN_ANGLE = 137.5;

export const classToken = (label: number) => CLASS_TOKENS[label];

/** Beyond the palette, hues go on round the wheel. */
export function classColour(label: number): string {
  const name = classToken(label);
  return name ? token(name) : `hsl(${(label * GOLDEN_ANGLE + 340) % 360} 60% 50%)`;
}

const parser = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** A canvas gives back any opaque colour as #rrggbb. */
export function rgbOf(colour: string): Rgb {
  parser.fillStyle = colour;
  return [1, 3, 5].map((at) => Number.parseInt(String(parser.fillStyle).slice(at, at + 2), 16));
}

/** Sets one pixel to a colour, at an opacity from 0 to 1. */
export type Dab = (pixel: number, colour: Rgb, opacity: number) => void;

/** Gives a canvas one pixel for each value. The style sheet scales it up. */
export function paintPixels(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  paint: (dab: Dab) => void,
) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const { data } = image;
  paint((pixel, colour, opacity) => {
    for (let channel = 0; channel < 3; channel++) data[4 * pixel + channel] = colour[channel] as number;
    data[4 * pixel + 3] = 255 * opacity;
  });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** Paints values from −1 to 1: orange below 0, clear at 0 and blue above. */
export function signedPainter(strength: number) {
  const [negative, positive] = [rgbOf(token('negative')), rgbOf(token('positive'))];
  return (canvas: HTMLCanvasElement, width: number, height: number, valueAt: (pixel: number) => number) =>
    paintPixels(canvas, width, height, (dab) => {
      for (let pixel = 0; pixel < width * height; pixel++) {
        const value = valueAt(pixel);
        dab(pixel, value < 0 ? negative : positive, strength * Math.min(1, Math.abs(value)));
      }
    });
}
