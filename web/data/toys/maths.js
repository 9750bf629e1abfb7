// A link must replay to the same bits everywhere, and browsers round their own sines, logarithms and powers
// differently. So all here is made of + − × ÷ and remainders, which IEEE 754 fixes exactly.
import { hash } from '../../spec/hash.ts';
export const TURN = 2 * Math.PI;
/** The Taylor series, after the angle is brought within ±π. Its error is under 1e-13. */
export function sine(angle) {
  const x = angle - TURN * Math.round(angle / TURN);
  let term = x;
  let sum = x;
  for (let power = 3; power <= 25; power += 2) {
    term *= (-x * x) / (power * (power - 1));
    sum += term;
  }
  return sum;
}
export const cosine = (angle) => sine(angle + TURN / 4);
const MODULUS = 2147483647;
/** Park and Miller's generator, whose products are exact in a double. */
export class Random {
  #state;
  constructor(key) {
    this.#state = (Number.parseInt(hash(key).slice(0, 8), 16) % (MODULUS - 1)) + 1;
  }
  between(low, high) {
    this.#state = (this.#state * 48271) % MODULUS;
    return low + ((high - low) * this.#state) / MODULUS;
  }
  /** Close to a standard normal: twelve uniform draws have a variance of 1 together. */
  normal() {
    let sum = 0;
    for (let draw = 0; draw < 12; draw++) sum += this.between(-0.5, 0.5);
    return sum;
  }
}
