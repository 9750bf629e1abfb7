import type { ToyName } from '../catalog.ts';
import { cosine, type Random, sine, TURN } from './maths.ts';

/** Before noise, the points lie within about this of the origin along each axis. */
export const REACH = 6;

type Point = [x: number, y: number, target: number];

/** Draws one row. `side` alternates between the classes, and `along` goes from 0 to 1 over the rows. */
type Problem = (random: Random, side: 0 | 1, along: number) => Point;

const signOf = (side: number) => 2 * side - 1;

function polar(radius: number, angle: number, target: number): Point {
  return [radius * cosine(angle), radius * sine(angle), target];
}

function surface(height: (x: number, y: number) => number): Problem {
  return (random) => {
    const x = random.between(-REACH, REACH);
    const y = random.between(-REACH, REACH);
    return [x, y, height(x, y)];
  };
}

/** (1 − d²/r²)² within a radius r of 3, and 0 beyond it. */
function bump(dx: number, dy: number): number {
  const inside = Math.max(0, 1 - (dx * dx + dy * dy) / 9);
  return inside * inside;
}

function hills(x: number, y: number): number {
  const ridge = (dy: number) => bump(x + 4, dy) - bump(x, dy) + bump(x - 4, dy);
  return ridge(y - 2.5) - ridge(y + 2.5);
}

export const PROBLEMS: Record<ToyName, Problem> = {
  circle: (random, side) =>
    polar(side ? random.between(0, 2.6) : random.between(3.8, 5.6), random.between(0, TURN), side),

  xor: (random, side) => {
    const half = random.between(-1, 1) < 0 ? -1 : 1;
    return [half * random.between(0.3, 5.6), half * signOf(side) * random.between(0.3, 5.6), side];
  },

  gaussians: (random, side) => [2 * signOf(side) + random.normal(), 2 * signOf(side) + random.normal(), side],

  spiral: (_, side, along) => polar(0.3 + 5.3 * along, TURN * (1.75 * along + side / 2), side),

  plane: surface((x, y) => (x + y) / (2 * REACH)),

  hills: surface(hills),
};
