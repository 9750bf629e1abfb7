import { InputError } from './errors.ts';
import { DATA_FIELDS } from './fields/data.ts';
import { FIELD_NAMES, FIELDS, type FieldName, type Spec } from './fields.ts';
import { hash } from './hash.ts';
import { formatValue } from './kinds.ts';
import { LIMITS } from './limits.ts';
import { readField, resolveSpec } from './resolve.ts';

const FORMAT_VERSION = 1;

/** Goes up whenever a change to the core changes the bits of some run. */
export const NUMERICS_VERSION = 1;

/** What a finished run came to, for a replay to be checked against. */
export interface Outcome {
  numerics: number;
  dataHash: string;
  fingerprint: string;
}

export interface LinkedRun {
  spec: Spec;
  /** Missing from a link that was copied before its run had finished. */
  outcome?: Outcome | undefined;
}

export const PIN_LETTERS = ['A', 'B', 'C', 'D'] as const;

/** One run of a comparison. It has the data of the link's own run. */
export interface LinkedPin extends LinkedRun {
  /** The place of its letter. */
  slot: number;
}

/** All that a link holds. */
export interface Envelope extends LinkedRun {
  pins?: readonly LinkedPin[] | undefined;
  /** The user's table, packed. */
  table?: string | undefined;
}

/** Each field's value, as a link writes it. A field is missing where a link must give it. */
type Texts = Partial<Record<FieldName, string>>;

const keyOf = (name: FieldName) => FIELDS[name].linkKey ?? name;
const checksum = (body: URLSearchParams) => hash(body.toString()).slice(0, 8);
const textsFrom = (textOf: (name: FieldName) => string | undefined): Texts =>
  Object.fromEntries(FIELD_NAMES.map((name) => [name, textOf(name)]));
const textsOf = (spec: Spec) => textsFrom((name) => formatValue(spec[name]));

const OFF = textsFrom((name) => ('off' in FIELDS[name] ? formatValue(FIELDS[name].off) : undefined));

/** Five whole runs would make a long link, so a comparison starts from these values. They are fixed for good. */
const BASELINE = new URLSearchParams(
  'data=iris&hidden=15&activation=sigmoid&cost=cross-entropy&penalty=group-lasso&lambda=0.016&threshold=0.00099' +
    '&in=uniform&re=500&rs=0.25&il=0.02&pb=false&al=0.5&tl=0.2227&th=0.7773&preset=none&optimizer=adam' +
    '&learningRate=0.1&update=proximal&epochs=1000&refitEpochs=300&batchSize=full&mo=0.9&rr=0.3&oc=0&folds=5' +
    '&seed=1&repeats=1&sc=min-max&st=true&ts=0.2',
);

const startOf = (hasPins: boolean) =>
  hasPins ? textsFrom((name) => BASELINE.get(keyOf(name)) ?? OFF[name]) : OFF;

function writeFields(body: URLSearchParams, prefix: string, spec: Spec, before: Texts): Texts {
  const texts = textsOf(spec);
  for (const name of FIELD_NAMES) {
    if (texts[name] !== before[name]) body.set(prefix + keyOf(name), texts[name] as string);
  }
  return texts;
}

const partsOf = (outcome?: Outcome) =>
  outcome ? [String(outcome.numerics), outcome.dataHash, outcome.fingerprint] : [];

/** Leaves out the first parts, where they are those of the run before. */
function writeOutcome(outcome: Outcome | undefined, before?: Outcome): string {
  const [parts, earlier] = [partsOf(outcome), partsOf(before)];
  return parts.slice(parts.findIndex((part, at) => part !== earlier[at])).join('-');
}

function readOutcome(text: string | undefined, before?: Outcome): Outcome | undefined {
  const given = text ? text.split('-') : [];
  const [numerics, dataHash, fingerprint] = [...partsOf(before).slice(0, -given.length), ...given];
  return dataHash && fingerprint ? { numerics: Number(numerics), dataHash, fingerprint } : undefined;
}

/**
 * The run as a URL fragment, `#` included. The version and the checksum come first, so that a link that
 * lost its end can still be told from one that is whole. Each pin gives what differs from the run before it.
 */
export function encodeFragment({ spec, outcome, pins = [], table }: Envelope): string {
  const body = new URLSearchParams();
  let texts = writeFields(body, '', spec, startOf(pins.length > 0));
  let before = outcome;
  for (const pin of pins) {
    const letter = PIN_LETTERS[pin.slot] as string;
    body.set(letter, writeOutcome(pin.outcome, before));
    texts = writeFields(body, `${letter}.`, pin.spec, texts);
    before = pin.outcome;
  }
  if (table) body.set('table', table);
  if (outcome) body.set('result', writeOutcome(outcome));
  return `#v=${FORMAT_VERSION}&sum=${checksum(body)}&${body}`;
}

export function encodeLink(baseUrl: string, run: Envelope): string {
  return new URL(encodeFragment(run), baseUrl).href;
}

/** Reads a whole link or its fragment. Throws an InputError for one that is damaged or too new. */
export function decodeLink(link: string): Envelope {
  // A link that is copied out of a message often brings the punctuation after it, or the escapes of its HTML.
  const fragment = link.slice(link.indexOf('#') + 1).trim();
  const body = new URLSearchParams(fragment.replaceAll('&amp;', '&').replace(/[.,;)>\]"']{1,3}$/, ''));
  const take = (key: string) => {
    const text = body.get(key) ?? undefined;
    body.delete(key);
    return text;
  };
  const damaged = new InputError('This link is damaged: it was cut short or altered. Ask for it again.');
  const version = Number(take('v'));
  if (version > FORMAT_VERSION) {
    throw new InputError(`This link is from a newer Prunelab (link format ${version}). Update to open it.`);
  }
  if (version !== FORMAT_VERSION) throw damaged;
  const intact = take('sum') === checksum(body);

  let texts = startOf(PIN_LETTERS.some((letter) => body.has(letter)));
  const readSpec = (prefix: string) => {
    const mayChange = (name: FieldName) => !prefix || !(name in DATA_FIELDS);
    texts = textsFrom((name) => (mayChange(name) ? take(prefix + keyOf(name)) : undefined) ?? texts[name]);
    if (FIELD_NAMES.some((name) => texts[name] === undefined)) throw damaged;
    try {
      return resolveSpec(Object.fromEntries(FIELD_NAMES.map((name) => [name, readField(name, texts[name])])));
    } catch (error) {
      const cause = intact ? 'This link cannot be opened' : 'This link is damaged';
      throw new InputError(`${cause}: ${(error as InputError).message}`);
    }
  };
  const spec = readSpec('');
  if (!intact) throw damaged;
  const outcome = readOutcome(take('result'));
  const pins: LinkedPin[] = [];
  for (const [slot, letter] of PIN_LETTERS.entries()) {
    if (!body.has(letter)) continue;
    const before = pins.length > 0 ? pins.at(-1)?.outcome : outcome;
    pins.push({ slot, outcome: readOutcome(take(letter), before), spec: readSpec(`${letter}.`) });
  }
  const table = take('table');
  if (body.size > 0)
    throw new InputError('This link uses a setting from a newer Prunelab. Update to open it.');
  if (table && table.length > LIMITS.linkTableCharacters) {
    throw new InputError('This link cannot be opened: its table is larger than a link may hold.');
  }
  return { spec, ...(outcome && { outcome }), ...(pins.length > 0 && { pins }), ...(table && { table }) };
}

/** Whether an address means something else, or nothing, on another computer. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /(^|\.)localhost$|^(127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
