import { resolveSpec } from '../../../../web/spec/resolve.ts';
import { warmRace } from '../../race.js';
import { atMost, ratioRow } from '../../rows.js';
import { builtIn } from '../datasets.js';
import { Trainer } from '../prunelab.js';

export async function* pruning({ rounds }) {
  const trainer = new Trainer(1);
  const dataset = await builtIn('ionosphere');
  const spec = resolveSpec({ data: 'ionosphere' });
  // Choosing no penalty also drops the refit, so "the same run" has two readings.
  const specs = [spec, { ...spec, penalty: 'none' }, resolveSpec({ data: 'ionosphere', penalty: 'none' })];
  const runs = specs.map((choices) => () => trainer.train(choices, dataset));
  const [pruned, sameFields, ownDefaults] = await warmRace(runs, rounds);
  const epochsOf = ({ epochs, refitEpochs }) => `${epochs} + ${refitEpochs} epochs`;
  yield ratioRow(`all other fields the same (${epochsOf(specs[1])})`, pruned, sameFields, atMost, 0.5);
  yield ratioRow(`with its own defaults (${epochsOf(specs[2])})`, pruned, ownDefaults, atMost, 0.5);
}
