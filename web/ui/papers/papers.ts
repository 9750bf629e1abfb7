import { html } from 'lit';
import type { Spec } from '../../spec/fields.ts';
import type { Store } from '../state/store.ts';
import './contraction-paper.ts';
import './lasso-paper.ts';
import './papers.css';

export function render(store: Store) {
  const open = ({ detail }: CustomEvent<Spec>) => {
    store.open(detail);
    scrollTo({ top: 0 });
  };
  return html`
    <div class="papers" @open-run=${open}>
      <pl-lasso-paper class="panel" .rules=${store.rules}></pl-lasso-paper>
      <pl-contraction-paper class="panel" .rules=${store.rules} .playground=${store.spec}></pl-contraction-paper>
    </div>
  `;
}
