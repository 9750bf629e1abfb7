import { isToy } from '../../data/catalog.ts';
import { real, yesOrNo } from '../kinds.ts';

const appliesTo = (spec) => isToy(String(spec.data));
/** How a 2-D set is drawn. The seed picks its points. */
export const TOY_FIELDS = {
  noise: {
    kind: real(0, 0.5),
    label: 'Point noise',
    help: 'Moves each point of a 2-D set at random, by about this share of the way from the centre to the edge.',
    linkKey: 'no',
    off: 0,
    appliesTo,
  },
  squaredInputs: {
    kind: yesOrNo,
    label: 'Squared inputs',
    help: 'Gives a 2-D set the inputs x² and y² too.',
    linkKey: 'xx',
    off: false,
    appliesTo,
  },
  productInput: {
    kind: yesOrNo,
    label: 'Product input',
    help: 'Gives a 2-D set the input x·y too.',
    linkKey: 'xy',
    off: false,
    appliesTo,
  },
  sineInputs: {
    kind: yesOrNo,
    label: 'Sine inputs',
    help: 'Gives a 2-D set the inputs sin x and sin y too.',
    linkKey: 'sin',
    off: false,
    appliesTo,
  },
};
