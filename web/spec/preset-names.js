export const PRESET_NAMES = [
  'none',
  'textbook',
  'paper',
  'paper-calibrated',
  'mnist-300-100',
  'mnist-500-150',
  'mnist-1000',
  'notmnist',
  'mnist-pruned',
];
