import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { applies, FIELD_NAMES, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { MAIN } from '../components/controls.ts';
import { given, View } from '../components/view.ts';
import { optionName } from '../format.ts';
import { BY_BUTTON, OFFERED } from './fields.ts';
import {
  type Access,
  accessTo,
  OPTIONS,
  type Options,
  THEMES,
  VIEW_NAMES,
  VIEWS,
  type ViewName,
} from './options.ts';

const ACCESS: Record<Access, string> = { hidden: 'Hidden', locked: 'Locked', free: 'Shown' };

const BUTTON_LABELS: Partial<Record<FieldName, string>> = { events: 'Interventions', task: 'Size search' };

const inputOf = ({ target }: Event) => target as HTMLInputElement;

/** The form of an embed's options. It emits `choose` with the new ones. */
class Choices extends View {
  static override properties = given('options', 'spec');
  declare options: Options;
  declare spec: Spec;

  protected override render() {
    const { title, theme, autostart } = this.options;
    const common = MAIN.slice(0, MAIN.indexOf('seed') + 1);
    const others = OFFERED.filter((name) => !common.includes(name) && applies(name, this.spec));
    const themes = THEMES.map((each) =>
      segment('theme', optionName(each), each === theme, () => this.#choose({ theme: each })),
    );
    return html`
      <label class="choice">
        Title
        <input type="text" maxlength="120" placeholder="None" .value=${title}
          @input=${(event: Event) => this.#choose({ title: inputOf(event).value })}>
      </label>
      <div class="choice" role="radiogroup" aria-label="Theme" title=${OPTIONS.theme.help}>
        Theme<span class="segments">${themes}</span>
      </div>
      <label class="tick">
        <input type="checkbox" .checked=${autostart}
          @change=${(event: Event) => this.#choose({ autostart: inputOf(event).checked })}>
        Start by itself when it is seen
      </label>
      ${this.#views('Views', (name) => VIEWS[name].place !== 'drawer')}
      <fieldset>
        <legend>Controls</legend>
        ${common.map((name) => this.#access(name))}
        <details>
          <summary>More controls</summary>
          ${[...BY_BUTTON, ...others].map((name) => this.#access(name))}
        </details>
      </fieldset>
      ${this.#views('Drawers', (name) => VIEWS[name].place === 'drawer')}
    `;
  }

  #views(legend: string, belongs: (name: ViewName) => boolean) {
    const box = (name: ViewName) => html`
      <label class="tick">
        <input type="checkbox" .checked=${this.options.views.includes(name)}
          @change=${(event: Event) => this.#setView(name, inputOf(event).checked)}>${VIEWS[name].label}
      </label>
    `;
    return html`<fieldset><legend>${legend}</legend><div class="ticks">${VIEW_NAMES.filter(belongs).map(box)}</div></fieldset>`;
  }

  #access(name: FieldName) {
    const label = BUTTON_LABELS[name] ?? FIELDS[name].label;
    const current = accessTo(name, this.options);
    const kinds = (Object.keys(ACCESS) as Access[]).filter(
      (each) => each !== 'locked' || !BY_BUTTON.includes(name),
    );
    return html`
      <div class="choice" role="radiogroup" aria-label=${label} title=${FIELDS[name].help}>
        ${label}
        <span class="segments">
          ${kinds.map((each) => segment(name, ACCESS[each], each === current, () => this.#setAccess(name, each)))}
        </span>
      </div>
    `;
  }

  /** A drawer brings the controls that it needs, short of those that are locked. */
  #setView(view: ViewName, isOn: boolean) {
    const { views, controls, lock } = this.options;
    const needed = isOn ? (VIEWS[view].uses ?? []).filter((name) => !lock.includes(name)) : [];
    this.#choose({
      views: VIEW_NAMES.filter((name) => (name === view ? isOn : views.includes(name))),
      controls: FIELD_NAMES.filter((name) => controls.includes(name) || needed.includes(name)),
    });
  }

  #setAccess(field: FieldName, access: Access) {
    const having = (wanted: Access) =>
      FIELD_NAMES.filter((name) => (name === field ? access : accessTo(name, this.options)) === wanted);
    this.#choose({ controls: having('free'), lock: having('locked') });
  }

  #choose(change: Partial<Options>) {
    this.dispatchEvent(new CustomEvent('choose', { detail: { ...this.options, ...change } }));
  }
}

/** One of a row of choices. */
export function segment(group: string, label: string, isChosen: boolean, choose: () => void) {
  return html`<label><input type="radio" name="embed-${group}" .checked=${live(isChosen)} @change=${choose}>${label}</label>`;
}

customElements.define('pl-embed-choices', Choices);
