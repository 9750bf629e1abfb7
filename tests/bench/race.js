// How everything is timed, in Node and in the browser alike.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export async function millisecondsOf(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/**
 * The median milliseconds of each action. They take turns, and each round starts with the next one, so that
 * a drift in the machine's speed, or the garbage that one leaves behind, falls on all alike.
 */
export async function race(actions, rounds) {
  const samples = actions.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < actions.length; turn++) {
      const at = (round + turn) % actions.length;
      samples[at].push(await millisecondsOf(actions[at]));
    }
  }
  return samples.map(median);
}

/** A race after one untimed turn each, which starts workers, loads data and lets the compiler optimize. */
export async function warmRace(actions, rounds) {
  for (const action of actions) await action();
  return race(actions, rounds);
}

/** The count for which `action(count)` takes about `milliseconds`. Finding it also warms the action up. */
export async function countFor(action, milliseconds) {
  await action(1);
  for (let count = 1; ; ) {
    const taken = Math.max(0.1, await millisecondsOf(() => action(count)));
    if (taken >= 0.7 * milliseconds) return Math.max(count, Math.round((count * milliseconds) / taken));
    count = Math.ceil(count * Math.min(20, milliseconds / taken));
  }
}
