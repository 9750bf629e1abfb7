/** A small run and two large ones, as a user would ask for them. */
export function usualRuns({ quick }) {
  return {
    iris: { data: 'iris' },
    digits: { data: 'digits', ...(quick && { epochs: 10 }) },
    MNIST: { data: 'mnist', epochs: 1, refitEpochs: 0, ...(quick && { hidden: '10' }) },
  };
}
