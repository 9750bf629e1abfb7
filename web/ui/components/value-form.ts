import { html } from 'lit';

interface ValueForm {
  /** The field's name for screen readers. */
  label: string;
  value: number;
  min: number;
  action: string;
  disabled?: boolean;
  submit(value: number): void;
}

const LARGEST = 1e6;

/** A number and its button. Not a <form>, which a sandboxed frame may not submit. */
export function valueForm({ label, value, min, action, disabled = false, submit }: ValueForm) {
  const send = ({ currentTarget }: Event) => {
    const input = (currentTarget as Element).parentElement?.querySelector('input');
    if (input?.reportValidity()) submit(input.valueAsNumber);
  };
  return html`
    <span class="value-form">
      <input type="number" required step="any" min=${min} max=${LARGEST} aria-label=${label} ?disabled=${disabled}
        .value=${String(Number(value.toPrecision(3)))}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && send(event)}>
      <button ?disabled=${disabled} @click=${send}>${action}</button>
    </span>
  `;
}
