import { isToy } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { widthOf } from '../../data/table/inputs.ts';
import { toyInputs } from '../../data/toys/inputs.ts';
import { dot, momentsOf, principalComponents, standardize } from './components.ts';
import { inUnits, rowOf, thin } from './rows.ts';
import { imageOf, type Scene } from './scene.ts';

/** The inputs that run across and up. Without a pair, a map shows the principal components. */
export type Pair = readonly [number, number];

export interface PlaneAxis {
  label: string;
  min: number;
  max: number;
  /** A coordinate in the user's units. */
  shown(value: number): number;
}

/** A flat cut through the space of inputs. */
export interface Plane {
  axes: [PlaneAxis, PlaneAxis];
  /** What the map leaves out. Empty if it is exact. */
  caveat: string;
  /** Where a row of the data is drawn. */
  place(row: number): number[];
  /** Writes the inputs that a point of the map stands for. */
  write(x: number, y: number, inputs: Float32Array): void;
}

type Cut = Omit<Plane, 'axes'> & { axes: Pick<PlaneAxis, 'label' | 'shown'>[] };

const MARGIN = 0.06;

/** Whether a map can show all that the network sees. */
export const isFlat = ({ spec, dataset }: Scene) => isToy(spec.data) || dataset.inputNames.length <= 2;

/** The most rows that are placed on a map. */
export const mostPoints = ({ inputNames }: Dataset) => Math.min(1000, 500_000 / inputNames.length);

function inputAxis({ inputNames, encoding }: Dataset, input: number) {
  let end = 0;
  const column = encoding.columns.find((one) => {
    end += widthOf(one);
    return end > input;
  });
  return {
    label: inputNames[input] ?? 'Row',
    shown: (value: number) => (column ? inUnits(column, value) : value),
  };
}

/** With a single input, the rows are spread out upwards by their number. */
function pairCut(scene: Scene, [across, up]: Pair): Cut {
  const { spec, dataset } = scene;
  const { mean } = momentsOf(dataset, true);
  const derived = isToy(spec.data) ? toyInputs(spec) : undefined;
  return {
    axes: [inputAxis(dataset, across), inputAxis(dataset, up)],
    caveat: isFlat(scene)
      ? ''
      : 'The other inputs are held at their means, so a point may lie on another class’s colour and still be right.',
    place: (row) => [rowOf(dataset, row)[across] as number, rowOf(dataset, row)[up] ?? row + 1],
    write(x, y, inputs) {
      inputs.set(derived?.map((input) => input.at(x, y)) ?? mean);
      inputs[across] = x;
      if (up < inputs.length) inputs[up] = y;
    },
  };
}

async function componentCut(scene: Scene): Promise<Cut> {
  const { dataset } = scene;
  const moments = momentsOf(dataset, Boolean(imageOf(scene)));
  const components = await principalComponents(dataset, moments);
  const [first, second] = components as [Float64Array, Float64Array];
  const { mean, spread } = moments;
  return {
    axes: [1, 2].map((rank) => ({ label: `Principal component ${rank}`, shown: (value) => value })),
    caveat:
      'This is the plane in which the rows vary most. Points lie off it, so one may show on another colour and still be right.',
    place(row) {
      const standard = standardize(rowOf(dataset, row), moments);
      return components.map((component) => dot(component, standard));
    },
    write(x, y, inputs) {
      for (let at = 0; at < inputs.length; at++) {
        const standard = x * (first[at] as number) + y * (second[at] as number);
        inputs[at] = (mean[at] as number) + standard * (spread[at] as number);
      }
    },
  };
}

/** Frames a cut around the data. */
function frame(dataset: Dataset, cut: Cut): Plane {
  const all = new Int32Array(dataset.labels.length).map((_, row) => row);
  const places = Array.from(thin(all, mostPoints(dataset)), (row) => cut.place(row));
  const axes = cut.axes.map((axis, at) => {
    const values = places.map((place) => place[at] as number).filter(Number.isFinite);
    const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
    const margin = (high - low) * MARGIN || 1;
    return { ...axis, min: low - margin, max: high + margin };
  });
  return { ...cut, axes: axes as Plane['axes'] };
}

let latest: { key: string; plane: Promise<Plane> } | undefined;

export function planeOf(scene: Scene, chosen: Pair | undefined): Promise<Plane> {
  const { dataset } = scene;
  const pair = isFlat(scene) ? ([0, 1] as const) : chosen;
  const key = JSON.stringify([scene.spec.data, dataset.hash, pair]);
  if (latest?.key !== key) {
    const cut = pair ? Promise.resolve(pairCut(scene, pair)) : componentCut(scene);
    latest = { key, plane: cut.then((made) => frame(dataset, made)) };
  }
  return latest.plane;
}

/** The coordinate at a share of the way along an axis. */
export const along = ({ min, max }: PlaneAxis, share: number) => min + (max - min) * share;

/** That coordinate in the user's units, with enough digits to tell it from its neighbours. */
export function tickAt(axis: PlaneAxis, share: number): string {
  const value = axis.shown(along(axis, share));
  const span = axis.shown(axis.max) - axis.shown(axis.min);
  const digits = 3 + Math.max(0, Math.min(14, Math.floor(Math.log10(Math.abs(value / span)))) || 0);
  return String(Number(value.toPrecision(digits)));
}
