export const penalized = (spec) => spec.penalty !== 'none';
