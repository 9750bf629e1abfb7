import { html } from 'lit';
import { count, counted } from '../../format.ts';
import type { Store } from '../state/store.ts';

/** The controls that a picture needs beside it, as those of the playground are then out of sight. */
export function bar(store: Store) {
  const { recording, index } = store.player;
  const seek = ({ target }: Event) => store.seek((target as HTMLInputElement).valueAsNumber);
  const frame = recording.frames[index];
  const neurons = frame?.snapshots[store.fold]?.metrics.survivingNeurons;
  const moment = frame
    ? `Fold ${store.fold + 1}, epoch ${count(frame.epoch)}: ${counted(neurons ?? 0, 'neuron')}`
    : 'Not trained';
  return html`
    <div class="learned-bar toolbar">
      <button @click=${() => store.run()}>Watch it learn</button>
      <span class="slider">
        <input type="range" aria-label="Moment of these views" aria-valuetext=${moment} min="0"
          max=${Math.max(0, recording.frames.length - 1)} .value=${String(index)} @input=${seek}>
        <span class="moment">${moment}</span>
      </span>
    </div>
  `;
}
