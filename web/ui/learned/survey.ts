import type { Prediction } from '../../engine/types.ts';
import { along, type Pair, type Plane, planeOf } from './plane.ts';
import type { Scene } from './scene.ts';

/** The network's answers over a square grid on a plane, line after line from the top. */
export interface Survey extends Prediction {
  scene: Scene;
  plane: Plane;
  side: number;
}

const MOST_VALUES = 600_000;
const MOST_PRODUCTS = 3e8;
const grids = new WeakMap<Plane, Map<number, Float32Array>>();

function gridOf(plane: Plane, side: number, inputs: number): Float32Array {
  const known = grids.get(plane) ?? new Map<number, Float32Array>();
  grids.set(plane, known);
  let grid = known.get(side);
  if (grid) return grid;
  grid = new Float32Array(side * side * inputs);
  for (let cell = 0; cell < side * side; cell++) {
    const x = along(plane.axes[0], ((cell % side) + 0.5) / side);
    const y = along(plane.axes[1], 1 - (Math.floor(cell / side) + 0.5) / side);
    plane.write(x, y, grid.subarray(cell * inputs, (cell + 1) * inputs));
  }
  known.set(side, grid);
  return grid;
}

/** A large network gets a coarser grid than `finest`. */
export async function survey(scene: Scene, pair: Pair | undefined, finest: number, withHidden: boolean) {
  const { dataset, model, snapshot, engine } = scene;
  const inputs = dataset.inputNames.length;
  const widest = Math.max(inputs, dataset.classNames.length, withHidden ? snapshot.norms.length : 0);
  const cells = Math.min(MOST_VALUES / widest, MOST_PRODUCTS / snapshot.weights.length);
  const side = Math.max(5, Math.min(finest, Math.floor(Math.sqrt(cells))));
  const plane = await planeOf(scene, pair);
  const prediction = await engine.predict(model, gridOf(plane, side, inputs), withHidden);
  return { ...prediction, scene, plane, side } satisfies Survey;
}
