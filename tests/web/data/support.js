import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync } from 'node:zlib';
import { encodeTable, readTable } from '../../../web/data/table/index.ts';

export const fixture = (name) => readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url));

export const read = (file) => readTable(typeof file === 'string' ? Buffer.from(file) : file, 'file');

export const load = async (file, roles) => encodeTable(await read(file), roles);

export const times = (length, make) => Array.from({ length }, (_, at) => make(at));

export const write = (rows, delimiter = ',', end = '\n') =>
  rows.map((row) => row.join(delimiter) + end).join('');

/** The message of the InputError that `promise` must end in. */
export async function refusal(promise) {
  const error = await promise.then(
    () => new Error('It was not refused.'),
    (thrown) => thrown,
  );
  if (error.name !== 'InputError' || error.message.includes('\n')) throw error;
  return error.message;
}

/** Little-endian 32-bit words. */
const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** `statedSize` replaces the true size of every entry. */
export function archive(files, statedSize) {
  const [body, directory] = [[], []];
  let offset = 0;
  for (const [path, contents] of Object.entries(files)) {
    const [name, packed] = [Buffer.from(path), deflateRawSync(contents, { level: 1 })];
    const size = statedSize ?? Buffer.byteLength(contents);
    const facts = Buffer.concat([
      Buffer.of(20, 0, 0, 0, 8, 0),
      words(0, crc32(contents), packed.length, size, name.length),
    ]);
    body.push(words(0x04034b50), facts, name, packed);
    directory.push(words(0x02014b50), Buffer.of(20, 0), facts, Buffer.alloc(10), words(offset), name);
    offset += 30 + name.length + packed.length;
  }
  const listing = Buffer.concat(directory);
  const end = words(0x06054b50, 0, Object.keys(files).length * 0x10001, listing.length, offset);
  return Buffer.concat([...body, listing, end, Buffer.alloc(2)]);
}

function sheetXml(rows) {
  const cell = (value, address) => {
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
}

/** An xlsx file. A sheet is a list of rows, or its XML. */
export function workbook(sheets, statedSize) {
  const each = (make) => sheets.map((_, at) => make(at + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [at, sheet] of sheets.entries()) {
    files[`xl/worksheets/sheet${at + 1}.xml`] = Array.isArray(sheet) ? sheetXml(sheet) : sheet;
  }
  return archive(files, statedSize);
}

export function idx(shape, values, type = 8) {
  return Buffer.concat([Buffer.of(0, 0, type, shape.length), words(...shape).swap32(), Buffer.from(values)]);
}
