import { html } from 'lit';
import type { Verdict } from '../../spec/verdict.ts';

const TONES: Record<Verdict['kind'], string> = {
  match: 'good',
  mismatch: 'bad',
  'other-data': 'bad',
  'other-numerics': 'caution',
  'no-fingerprint': 'caution',
};

export const verdictNotice = ({ kind, message }: Verdict) =>
  html`<p class="notice verdict ${TONES[kind]}">${message}</p>`;
