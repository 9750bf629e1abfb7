import { DATA_FIELDS } from './fields/data.ts';
import { NETWORK_FIELDS } from './fields/network.ts';
import { TRAINING_FIELDS } from './fields/training.ts';
import { VALIDATION_FIELDS } from './fields/validation.ts';

/** The one table behind validation, the page's controls, the command's flags and the link. */
const TABLE = { ...DATA_FIELDS, ...NETWORK_FIELDS, ...TRAINING_FIELDS, ...VALIDATION_FIELDS };
export const FIELDS = TABLE;
export const FIELD_NAMES = Object.keys(TABLE);
