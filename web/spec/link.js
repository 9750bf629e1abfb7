import { InputError } from './errors.ts';
import { FIELD_NAMES, FIELDS } from './fields.ts';
import { hash } from './hash.ts';
import { formatValue } from './kinds.ts';
import { readField, resolveSpec } from './resolve.ts';

const FORMAT_VERSION = 1;
/** Goes up whenever a change to the core changes the bits of some run. */
export const NUMERICS_VERSION = 1;
const keyOf = (name) => FIELDS[name].linkKey ?? name;
const offText = (name) => ('off' in FIELDS[name] ? formatValue(FIELDS[name].off) : undefined);
const checksum = (body) => hash(body.toString()).slice(0, 8);
/**
 * The run as a URL fragment, `#` included. The version and the checksum come first, so that a link that
 * lost its end can still be told from one that is whole.
 */
export function encodeFragment({ spec, outcome }) {
  const body = new URLSearchParams(
    FIELD_NAMES.filter((name) => formatValue(spec[name]) !== offText(name)).map((name) => [
      keyOf(name),
      formatValue(spec[name]),
    ]),
  );
  if (outcome) body.set('result', `${outcome.numerics}-${outcome.dataHash}-${outcome.fingerprint}`);
  return `#v=${FORMAT_VERSION}&sum=${checksum(body)}&${body}`;
}
export function encodeLink(baseUrl, run) {
  return new URL(encodeFragment(run), baseUrl).href;
}
/** Reads a whole link or its fragment. Throws an InputError for one that is damaged or too new. */
export function decodeLink(link) {
  // A link that is copied out of a message often brings the punctuation after it.
  const fragment = link.slice(link.indexOf('#') + 1).trim();
  const body = new URLSearchParams(fragment.replace(/[.,;)>\]"']{1,3}$/, ''));
  const damaged = new InputError('This link is damaged: it was cut short or altered. Ask for it again.');
  const version = Number(body.get('v'));
  const sum = body.get('sum');
  if (version > FORMAT_VERSION) {
    throw new InputError(`This link is from a newer Prunelab (link format ${version}). Update to open it.`);
  }
  if (version !== FORMAT_VERSION) throw damaged;
  body.delete('v');
  body.delete('sum');
  if (!FIELD_NAMES.every((name) => body.has(keyOf(name)) || offText(name) !== undefined)) throw damaged;
  const intact = sum === checksum(body);
  const read = (name) => {
    try {
      return body.has(keyOf(name)) ? readField(name, body.get(keyOf(name))) : FIELDS[name].off;
    } catch (error) {
      const cause = intact ? 'This link cannot be opened' : 'This link is damaged';
      throw new InputError(`${cause}: ${error.message}`);
    }
  };
  const spec = resolveSpec(Object.fromEntries(FIELD_NAMES.map((name) => [name, read(name)])));
  if (!intact) throw damaged;
  const known = new Set(['result', ...FIELD_NAMES.map(keyOf)]);
  if ([...body.keys()].some((key) => !known.has(key))) {
    throw new InputError('This link uses a setting from a newer Prunelab. Update to open it.');
  }
  const [numerics, dataHash, fingerprint] = body.get('result')?.split('-') ?? [];
  if (!dataHash || !fingerprint) return { spec };
  return { spec, outcome: { numerics: Number(numerics), dataHash, fingerprint } };
}
