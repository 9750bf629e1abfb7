import { figure } from '../../format.ts';
import { dataTable } from '../components/data-table.ts';
import { classColour, paintPixels, rgbOf, signedPainter } from './colours.ts';
import { tickAt } from './plane.ts';
import { inUnits, winner } from './rows.ts';
import type { Scene } from './scene.ts';
import type { Survey } from './survey.ts';

/** Leaves the points darker than any ground. */
const STRENGTH = 0.34;
const TABLE_SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** A real value's colour is full at this many standard deviations from the mean. */
export const FULL_COLOUR = 2;

/** A real value, from −1 to 1. */
export function signedShare({ setup: { scaler } }: Scene, value: number): number {
  return Math.max(-1, Math.min(1, (value - scaler.targetMean) / (FULL_COLOUR * scaler.targetSpread)));
}

function scoresAt({ outputs, side }: Survey, cell: number): Float32Array {
  const width = outputs.length / (side * side);
  return outputs.subarray(cell * width, (cell + 1) * width);
}

/** Each place takes the colour of its class, which fades as the runner-up comes close. */
export function paintField(canvas: HTMLCanvasElement, survey: Survey): void {
  const { scene, side, outputs } = survey;
  if (scene.dataset.classNames.length === 0) {
    signedPainter(2 * STRENGTH)(canvas, side, side, (cell) => signedShare(scene, outputs[cell] as number));
    return;
  }
  const colours = scene.dataset.classNames.map((_, label) => rgbOf(classColour(label)));
  paintPixels(canvas, side, side, (dab) => {
    for (let cell = 0; cell < side * side; cell++) {
      const scores = scoresAt(survey, cell);
      const best = winner(scores);
      let second = 0;
      for (let at = 0; at < scores.length; at++)
        if (at !== best) second = Math.max(second, scores[at] as number);
      dab(cell, colours[best] as number[], STRENGTH * Math.sqrt((scores[best] as number) - second));
    }
  });
}

/** The map for screen readers: the answer at 25 places. */
export function fieldTable(survey: Survey) {
  const { side, plane, scene } = survey;
  const { classNames, encoding } = scene.dataset;
  const [across, up] = plane.axes;
  const lines = TABLE_SHARES.map((share) => Math.floor(share * side));
  const answer = (scores: Float32Array) =>
    classNames[winner(scores)] ?? figure(inUnits(encoding.target, scores[0] as number));
  return dataTable({
    caption: 'The answer across the decision map',
    columns: [`${up.label} by ${across.label}`, ...lines.map((line) => tickAt(across, (line + 0.5) / side))],
    rows: lines.map((line) => [
      tickAt(up, 1 - (line + 0.5) / side),
      ...lines.map((column) => answer(scoresAt(survey, line * side + column))),
    ]),
    hidden: true,
  });
}
