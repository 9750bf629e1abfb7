// The frame's side of <prune-lab>. Any site can be the parent, so a call may do no more than a link may.

import { entryOf } from '../../data/catalog.ts';
import { dataKey } from '../../data/own/naming.ts';
import type { Call, ToFrame } from '../../embed/protocol.ts';
import { startsByItself } from '../../engine/workload.ts';
import { InputError, messageOf } from '../../spec/errors.ts';
import { FIELD_NAMES, FIELDS, type Spec } from '../../spec/fields.ts';
import { decodeLink, type Envelope } from '../../spec/link.ts';
import { type LooseChoices, readField } from '../../spec/resolve.ts';
import { shapeOf } from '../state/datasets.ts';
import { startUnasked, whenSeen } from '../state/framed.ts';
import { postToParent } from '../state/parent.ts';
import { site } from '../state/site.ts';
import type { Training } from '../state/training.ts';
import { type EmbedStore, withFields } from './embed-store.ts';
import { findName, readOptions } from './options.ts';

const NOT_PUBLIC =
  'A page can drive a run only on a built-in data set, or on a table that is inside its link.';
const TOO_HEAVY = 'This run is long or has a large download, so it waits for the reader to press Run.';

function readFields(given: object): LooseChoices {
  const fields = Object.entries(given)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const name = findName(FIELD_NAMES, key);
      if (!name) throw new InputError(`There is no field ${JSON.stringify(key.slice(0, 40))}.`);
      // An attribute with no value is a switch that is on.
      return [name, readField(name, value === '' && FIELDS[name].kind.accepts(true) ? true : value)];
    });
  // Other data or another preset drops fields, so those two come first.
  const rank = ([name]: unknown[]) => ['data', 'preset'].indexOf(name as string);
  return Object.fromEntries(fields.sort((a, b) => rank(b) - rank(a)));
}

export class Remote {
  readonly #store: EmbedStore;
  readonly #show: () => void;
  /** The run of the link, which attributes change. Undefined if the link is damaged. */
  readonly #linked: Envelope | undefined;
  #fields: string | undefined;
  #failed: Training | undefined;

  /** `show` puts the embed in the page, once its options are known. */
  constructor(store: EmbedStore, show: () => void) {
    this.#store = store;
    this.#show = show;
    this.#linked = store.linkError ? undefined : decodeLink(store.link);
    store.addEventListener('change', () => this.#reportFailure());
    addEventListener('message', ({ source, data }: MessageEvent<ToFrame | undefined>) => {
      if (source !== window.parent || data?.type !== 'prunelab:call') return;
      try {
        this.#obey(data);
        postToParent({ type: 'prunelab:reply', id: data.id });
      } catch (error) {
        postToParent({ type: 'prunelab:reply', id: data.id, error: messageOf(error) });
      }
    });
    postToParent({ type: 'prunelab:hello' });
  }

  #obey(call: Call) {
    const store = this.#store;
    if (call.method === 'configure') return this.#configure(call.attributes, call.inView);
    if (store.linkError) throw new InputError(store.linkError);
    this.#checkPublic(store.spec);
    switch (call.method) {
      case 'set':
        return this.#set(readFields(call.fields));
      case 'pause':
      case 'reset':
        return store[call.method]();
      case 'run':
      case 'resume':
      case 'step':
        if (!startsByItself(store.spec, shapeOf(store.spec))) throw new InputError(TOO_HEAVY);
        if (call.method === 'step') return store.step();
        return call.method === 'resume' && store.training.frames.length > 0
          ? store.resume()
          : store.runIfLight();
      default:
        throw new InputError('There is no such method.');
    }
  }

  /** A run that has been started goes on with the new values, as it does when a control is moved. */
  #set(fields: LooseChoices) {
    const store = this.#store;
    const hasStarted = store.training.status !== 'waiting';
    store.amend(this.#checkPublic(withFields(store.spec, fields)), fields);
    if (hasStarted) startUnasked(store);
    else store.startIfDue();
  }

  #configure(attributes: Record<string, string>, inView: boolean) {
    const store = this.#store;
    const given = Object.entries(attributes);
    const fields = given.filter(([key]) => findName(FIELD_NAMES, key));
    const { options, faults } = readOptions([...site.query, ...given.filter((one) => !fields.includes(one))]);
    const isFirst = this.#fields === undefined;
    const isNewRun = this.#fields !== JSON.stringify(fields);
    const startsNow = isNewRun || !store.options.autostart;
    const known = [...store.faults, isFirst ? undefined : store.linkError];
    this.#fields = JSON.stringify(fields);
    if (isNewRun) this.#openWith(Object.fromEntries(fields));
    store.configure(options, faults);
    if (isFirst) store.recall(attributes);
    this.#show();
    for (const message of [...faults, store.linkError]) {
      if (message && !known.includes(message)) postToParent({ type: 'prunelab:error', message });
    }
    if (startsNow) store.startIfDue();
    if (isFirst) void whenSeen(inView).then(() => store.see());
  }

  /** With a bad value nothing runs: any other run would be taken for the one that was meant. */
  #openWith(attributes: object) {
    const store = this.#store;
    const linked = this.#linked;
    if (!linked) return;
    try {
      const fields = readFields(attributes);
      const isPlain = Object.keys(fields).length === 0;
      if (!isPlain) this.#checkPublic(linked.spec);
      store.author(
        isPlain ? linked : { spec: this.#checkPublic(withFields(linked.spec, fields)), pins: linked.pins },
      );
    } catch (error) {
      store.reset();
      store.linkError = messageOf(error);
    }
  }

  /** The answer depends on the spec alone, and never on what the browser has stored. */
  #checkPublic(spec: Spec): Spec {
    const linked = this.#linked;
    const isInLink = linked?.table !== undefined && dataKey(linked.spec) === dataKey(spec);
    if (isInLink || (entryOf(spec.data) && !spec.labels)) return spec;
    throw new InputError(NOT_PUBLIC);
  }

  /** A message about a table may quote its cells. */
  #reportFailure() {
    const { training } = this.#store;
    if (!training.failure || training === this.#failed) return;
    this.#failed = training;
    const message = entryOf(training.spec.data) ? training.failure.message : 'This run could not be trained.';
    postToParent({ type: 'prunelab:error', message });
  }
}

/** Tells the parent of each new size. A frame that is hidden has none worth telling. */
export function reportSize(page: HTMLElement & { updateComplete: Promise<unknown> }): void {
  const report = () => {
    const height = Math.ceil(page.getBoundingClientRect().height);
    if (innerWidth > 0 && height > 0) postToParent({ type: 'prunelab:size', width: innerWidth, height });
  };
  new ResizeObserver(report).observe(page);
  // A frame that is out of view gets no observations, and should have its height before it arrives.
  void page.updateComplete.then(() => setTimeout(report));
}
