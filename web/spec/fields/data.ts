import { text } from '../kinds.ts';
import type { Field } from './field.ts';

/** Which rows and columns there are. */
export const DATA_FIELDS = {
  data: {
    kind: text('a built-in data set, a file or a URL'),
    label: 'Data set',
    help: 'The table to learn from.',
  },
} satisfies Record<string, Field>;
