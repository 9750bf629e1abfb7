import { html } from 'lit';
import type { RunOptions } from '../../engine/types.ts';
import { counted } from '../../format.ts';
import { type FinalModel, fitFinal } from '../../model/final.ts';
import type { Spec } from '../../spec/fields.ts';
import { getDataset } from '../state/datasets.ts';
import { withLab } from '../state/lab.ts';

export function fitInPage(spec: Spec, options: RunOptions): Promise<FinalModel> {
  return withLab(async ({ engine }) => fitFinal(engine, spec, await getDataset(spec), options));
}

export function droppedColumns({ droppedColumns: names, encoding }: FinalModel) {
  const all = counted(names.length + encoding.columns.length, 'column');
  return names.length === 0
    ? html`<p class="dropped">Trained on all rows, it needs every column.</p>`
    : html`<p class="dropped">Trained on all rows, it drops <b>${names.length} of ${all}</b>: ${names.join(', ')}.</p>`;
}
