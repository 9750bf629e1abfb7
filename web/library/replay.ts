import { entryOf } from '../data/catalog.ts';
import { isUrl, shortName } from '../data/own/naming.ts';
import { quoted } from '../data/table/wording.ts';
import { InputError } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { decodeLink, type LinkedRun } from '../spec/link.ts';
import { resolveSpec } from '../spec/resolve.ts';
import { judgeReplay } from '../spec/verdict.ts';
import { type Files, loadData } from './data.ts';
import { type TrainOptions, train } from './train.ts';

/** A link comes from someone else, so the names in it are never opened: only `files` are. */
async function supplyFiles({ spec, outcome }: LinkedRun, { data, labels }: Files): Promise<Spec> {
  if (data === undefined && entryOf(spec.data)) return spec;
  const ask = (field: keyof Files) => {
    const origin = `${quoted(shortName(spec[field]))}${isUrl(spec[field]) ? ', from a URL' : ''}`;
    return new InputError(
      `This run was made with ${origin}, which a link does not hold. Give it with --${field} FILE.`,
      field,
    );
  };
  if (!data) throw ask('data');
  if (spec.labels && !labels) throw ask('labels');
  const dataHash = spec.dataHash || (outcome?.dataHash ?? '');
  const named = { ...spec, data: typeof data === 'string' ? data : 'data', labels: '', dataHash };
  const { resolved } = await loadData(named, { data, labels });
  return resolveSpec({ ...named, ...resolved });
}

/** Runs a link again, and says whether it came to the same bits. A link to the user's own data needs its files. */
export async function replay(link: string, { data, labels, ...options }: TrainOptions & Files = {}) {
  if (typeof link !== 'string')
    throw new InputError('The first argument must be a link, such as result.link.');
  const run = decodeLink(link);
  const result = await train(await supplyFiles(run, { data, labels }), options);
  return { ...result, verdict: judgeReplay(run.outcome, result) };
}
