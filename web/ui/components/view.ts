import { LitElement } from 'lit';
import type { Choices, FieldName, Spec } from '../../spec/fields.ts';

export type Command = 'run' | 'pause' | 'resume' | 'step' | 'reset';

/** What a user can ask for, by event name, with each event's detail. */
interface Requests {
  'set-field': { name: FieldName; text: string; dragging: boolean };
  'set-fields': Choices;
  'open-spec': Spec;
  /** An event of the spec, without its epoch. */
  intervene: string;
  'undo-event': number;
  'toggle-interventions': null;
  'hold-frame': null;
  'end-drag': null;
  'run-command': Command;
  'seek-frame': number;
  'show-fold': number;
}

export type Request<Name extends keyof Requests> = CustomEvent<Requests[Name]>;

/** A component that draws what it is given and emits requests. */
export class View extends LitElement {
  /** No shadow root: one style sheet serves the page, and ids tie labels to controls across components. */
  protected override createRenderRoot() {
    return this;
  }

  protected request<Name extends keyof Requests>(name: Name, detail: Requests[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

/** Declares reactive properties that are set from a template, never from an attribute. */
export function given(...names: string[]) {
  return Object.fromEntries(names.map((name) => [name, { attribute: false }]));
}

/** Declares the property `store`. The store changes in place, so the view is drawn whenever it is handed down. */
export const GIVEN_STORE = { store: { attribute: false, hasChanged: () => true } };
