// Compiled against the installed package, as a user's code is.

import 'prunelab/mnist';
import { type Frame, InputError, predict, prune, type Spec, train, trainModel } from 'prunelab';

const frames: Frame[] = [];
const result = await train(
  { data: 'iris', penalty: 'lasso', hidden: [8, 4], lambda: '0.01', batchSize: 'full', target: 5 },
  { onFrame: (frame) => frames.push(frame), signal: new AbortController().signal },
);
export const accuracy: number = result.testAccuracy;
export const penalty: Spec['penalty'] = result.spec.penalty;
export const smallest: number = (await prune({ data: new Blob(['']) })).search.smallest;
export const { classes } = await predict(await trainModel(result.spec), new Uint8Array());
export const field: string | undefined = new InputError('').field;

// @ts-expect-error There is no such penalty.
await train({ penalty: 'ridge' });
// @ts-expect-error Nor is there beside a file's contents.
await train({ data: new Uint8Array(), optimizer: 'sgd' });
// @ts-expect-error There is no such field.
await train({ lamda: 0.1 });
// @ts-expect-error A result is not `any`.
export const wrong: string = result.survivingNeurons;
