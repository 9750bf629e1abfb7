// What the dialog proposes for a run, and what it warns of.

import { isToy } from '../../data/catalog.ts';
import { isUrl } from '../../data/own/naming.ts';
import { startsByItself } from '../../engine/workload.ts';
import { FIELDS, type Spec } from '../../spec/fields.ts';
import { decodeLink, isLocal } from '../../spec/link.ts';
import { choicesOf, searchSpec } from '../../spec/resolve.ts';
import { differences } from '../compare/comparison.ts';
import { needsOwnFile } from '../share/parcel.ts';
import { shapeOf } from '../state/datasets.ts';
import type { Store } from '../state/store.ts';
import { OFFERED } from './fields.ts';
import { Locks } from './locks.ts';
import { type Options, readOptions, VIEWS } from './options.ts';

/** The views and controls that put the point of a run on the first screen. */
export function suitedTo({ spec, link }: Store): Options {
  // Most course pages are white, whatever their reader's system prefers.
  const usual: Options = { ...readOptions([]).options, theme: 'light' };
  const pinned = decodeLink(link).pins?.map((pin) => pin.spec) ?? [];
  const isSearch = spec.task === 'prune';
  if (!isSearch && pinned.length === 0) {
    return isToy(spec.data) ? { ...usual, views: ['summary', 'transport', 'network', 'map'] } : usual;
  }
  if (pinned.length === 0) return { ...usual, views: ['summary', 'smallest'], controls: ['task'] };
  const chosen = pinned.flatMap((one) => Object.keys(choicesOf(one, shapeOf(one))));
  const compared = differences([spec, ...pinned]).filter(
    (name) => chosen.includes(name) && OFFERED.includes(name),
  );
  return isSearch
    ? { ...usual, views: ['summary', 'smallest', 'compare'], controls: ['task'] }
    : { ...usual, views: ['summary', 'compare'], controls: compared };
}

/** What the chosen drawers leave out, as it would change a field that is fixed. */
function omissions(spec: Spec, options: Options) {
  const locks = new Locks(options, spec, shapeOf);
  const hasSmallest = locks.hasDrawer('smallest');
  const againstSearch = locks.obstacles(searchSpec(spec, shapeOf(spec)));
  const [obstacle] = againstSearch.includes('task')
    ? ['“Size search”']
    : againstSearch.map((name) => FIELDS[name].label);
  const lacksControls = (view: 'lessons' | 'table') =>
    locks.hasDrawer(view) && VIEWS[view].uses?.some((name) => !locks.isFree(name));
  return [
    hasSmallest && obstacle && `Smallest network will offer no search unless ${obstacle} is Shown.`,
    hasSmallest && !locks.mayVary('lambda') && 'With λ fixed, there is no sweep of λ.',
    locks.hasDrawer('compare') &&
      !locks.mayVary('penalty') &&
      'With the regularizer fixed, Compare offers no study of it.',
    lacksControls('lessons') && 'Lessons that change a fixed setting are left out.',
    lacksControls('table') && 'Your data will take no other table unless Data set is Shown.',
  ];
}

export function cautionsFor(store: Store, link: string, options: Options): string[] {
  const { spec } = store;
  const holdsTable = decodeLink(link).table !== undefined;
  const cautions = [
    isLocal(link) &&
      'Students cannot reach this address: it is on your computer. Publish the folder that “prunelab site” writes and embed from there, or upload the HTML file.',
    needsOwnFile(store) &&
      !holdsTable &&
      'Without your table in the link, the embed asks each student for the file.',
    isUrl(spec.data) &&
      !holdsTable &&
      'Any edit of the hosted table stops this embed, until you make it again. Its host must allow CORS for any origin, or a sandboxed frame cannot fetch it.',
    options.autostart &&
      !startsByItself(spec, shapeOf(spec)) &&
      'This run is long or has a large download, so it will wait for Run.',
    ...omissions(spec, options),
  ];
  return cautions.filter((text) => typeof text === 'string');
}
