// How a course page drives <prune-lab>: it calls methods, and listens for results.

const MOST_RUNS = 6;
const GOAL = 0.97;

const percent = (share) => `${(share * 100).toFixed(1)}%`;

const wine = document.getElementById('wine');
const runs = document.getElementById('runs');

for (const button of document.querySelectorAll('#prices button')) {
  button.addEventListener('click', () => wine.set({ lambda: Number(button.value) }));
}

wine.addEventListener('done', ({ detail: { spec, survivingNeurons, testAccuracy } }) => {
  const row = runs.insertRow();
  for (const text of [spec.lambda, survivingNeurons.toFixed(1), percent(testAccuracy)]) {
    row.insertCell().textContent = text;
  }
  if (runs.rows.length > MOST_RUNS) runs.deleteRow(0);
});

document
  .getElementById('circle')
  .addEventListener('done', ({ detail: { survivingNeurons, testAccuracy } }) => {
    const verdict = testAccuracy >= GOAL ? 'That is enough.' : 'Not enough yet.';
    const size = `${survivingNeurons} ${survivingNeurons === 1 ? 'neuron' : 'neurons'}`;
    document.getElementById('progress').textContent = `With ${size}: ${percent(testAccuracy)}. ${verdict}`;
  });
