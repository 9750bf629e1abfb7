import { columnList, oneOf, optionalText, orWord, text, yesOrNo } from '../kinds.ts';
import { TOY_FIELDS } from './toys.ts';
/** How a table's columns are to be read. Once it is read they hold column numbers, and leave nothing to guess. */
export const ROLE_FIELDS = {
  target: {
    kind: optionalText('a column’s name, or its number from 1'),
    label: 'Target',
    help: 'The column to predict; guessed unless told.',
    off: '',
  },
  ignore: { kind: columnList, label: 'Left out', help: 'More columns to leave out.', off: [] },
  numbers: {
    kind: columnList,
    label: 'Number columns',
    help: 'Columns to keep in as numbers. On the target, this makes a regression.',
    off: [],
  },
  categories: {
    kind: columnList,
    label: 'Category columns',
    help: 'Columns to keep in as categories. On the target, this makes classes.',
    off: [],
  },
  header: {
    kind: orWord(yesOrNo, 'auto'),
    label: 'Header',
    help: 'Whether the first row holds the columns’ names.',
    off: 'auto',
  },
  decimal: {
    kind: oneOf('auto', 'point', 'comma'),
    label: 'Decimal mark',
    help: 'Whether two and a half is written 2.5 or 2,5.',
    off: 'auto',
  },
  guess: {
    kind: yesOrNo,
    label: 'Guess roles',
    help: 'With false, every column that no list names is a number.',
    off: true,
  },
};
/** Which rows and columns there are. */
export const DATA_FIELDS = {
  data: {
    kind: text('a built-in data set, a file or a URL'),
    label: 'Data set',
    help: 'The table to learn from.',
  },
  labels: {
    kind: optionalText('a file or a URL'),
    label: 'Label file',
    help: 'The labels that go with an IDX file of images.',
    off: '',
  },
  ...ROLE_FIELDS,
  ...TOY_FIELDS,
  dataHash: {
    kind: optionalText('the hash from an earlier result'),
    label: 'Data hash',
    help: 'Refuses data that differs from that of an earlier run.',
    linkKey: 'dh',
    off: '',
  },
};
