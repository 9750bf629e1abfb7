import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { archive, fixture, load, refusal, times, workbook, write } from './support.js';

const text = fixture('clean.csv').toString();
const rows = text
  .trim()
  .split('\n')
  .map((line) => line.split(','));
const [header, ...body] = rows;
const typed = [header, ...body.map(([height, weight, tree]) => [Number(height), Number(weight), tree])];
const quotedRows = rows.map((row) => row.map((cell) => `"${cell}"`));
const withCommas = (table) => table.map((row) => row.map((cell) => cell.replace('.', ',')));

describe('the same table gives the same data set', () => {
  test.each(
    Object.entries({
      'old Mac line ends': write(rows, ',', '\r'),
      'mixed line ends': write(rows.slice(0, 9), ',', '\r\n') + write(rows.slice(9)),
      'quotes and a space after each comma': write(quotedRows, ', '),
      'quoted decimal commas': write(withCommas(quotedRows)),
      'decimal commas and no header': write(withCommas(body), ';'),
      'decimal commas between spaces': write(withCommas(body), ' '),
      'columns lined up with spaces': write(
        rows.map((row) => row.map((cell) => cell.padStart(8))),
        '',
      ),
      'every tab doubled': write([header], '\t') + write(body, '\t\t'),
      'a Markdown table': write(
        [header, ['---', '---', '---'], ...body].map((row) => ['', ...row, '']),
        ' | ',
      ),
      'a code fence': `\`\`\`csv\n${text}\`\`\`\n`,
      'a separator line': `sep=;\n${write(rows, ';')}`,
      'comments on top': `# Trees, by plot, 2024\n# Second visit\n${text}`,
      'export details': `Exported,2024-05-01\nRows,30\n\n${text}`,
      'group names above the header': `Size,,Kind\n${text}`,
      'trailing separators below a header without one': write([header, ...body.map((row) => [...row, ''])]),
      'a row of totals': `${text}170.2,1900,Total\n`,
      'a column of remarks last': write(rows.map((row, at) => [...row, at ? 'checked' : 'Remarks'])),
      'row names as R writes them': write([header, ...body.map((row, at) => [`"${at + 1}"`, ...row])], ' '),
      'years for names': write([[2019, 2020, 'tree'], ...body]),
      'a label with a full stop': text.replace('oak', 'Oak.'),
      'full-width digits and letters': text.replace('2.47', '２.４７').replace('oak', 'ｏａｋ'),
      gzip: gzipSync(text),
      xlsx: workbook([typed]),
      'xlsx with a cover sheet and a title': workbook([[['Read me']], [['Survey'], [], ...typed]]),
      'xlsx with numbers stored as text': workbook([withCommas(rows)]),
      'gzipped xlsx': gzipSync(workbook([typed])),
    }),
  )('with %s', async (_, file) => {
    expect((await load(file)).hash).toBe((await load(text)).hash);
  });
});

describe('numbers', () => {
  test.each([
    ['1,234.5', 'point', 1234.5],
    ['1.234,5', 'comma', 1234.5],
    ['1\u00a0234,5', 'comma', 1234.5],
    ["1'234.5", 'point', 1234.5],
    ['-$12.50', 'point', -12.5],
    ['12,5 €', 'comma', 12.5],
    ['45%', 'point', 0.45],
    ['(3.5)', 'point', -3.5],
    ['−2', 'point', -2],
    ['1,5E-3', 'comma', 0.0015],
  ])('%s with a decimal %s is %d', async (cell, decimal, value) => {
    expect((await load(`x;kind\n${cell};a\n0;b\n`, { decimal })).values[0]).toBe(Math.fround(value));
  });

  test.each(['0x1F', 'Infinity', '1e999', '1.2.3', '12,34', '1 2', '<5'])('%s is not one', async (cell) => {
    expect(await refusal(load(text.replace('5.79', `"${cell}"`)))).toMatch(/^Line 3, column height/);
  });

  test('a mark that could group or divide is asked about', async () => {
    const file = 'x;kind\n1,234;a\n2,500;b\n';
    expect(await refusal(load(file))).toMatch(/Line 2, column x: "1,234" could be 1234 or 1.234/);
    expect((await load(file, { decimal: 'point' })).values).toEqual(Float32Array.of(1234, 2500));
    expect((await load(file, { decimal: 'comma' })).values).toEqual(Float32Array.of(1.234, 2.5));
  });

  test('a decimal comma counts however late it comes', async () => {
    const { values } = await load(
      `${write(
        times(3000, (at) => [at % 7, 'ab'[at % 2]]),
        ';',
      )}2,5;a\n`,
    );
    expect(values.at(-1)).toBe(2.5);
  });
});

describe('a refusal names the cause', () => {
  test.each([
    ['an empty file', '\n \n', /is empty/],
    ['Latin-1', Buffer.from(text.replace('elm', 'élm'), 'latin1'), /Line 3, column 3: .* not UTF-8/],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le'), /Line 1.* not UTF-8/],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le'), /Line 1.* not UTF-8/],
    ['an open quote', text.replace('elm', '"elm'), /Line 3 has a quoted cell/],
    ['a short row', text.replace('5.79,', ''), /Line 3 has 2 cells where 3/],
    ['a slip below a cell of two lines', text.replace('oak', '"o\nak"').replace('5.79', 'x'), /^Line 4,/],
    ['a slip in the first row of data', write(body).replace('2.47', '2.4x'), /^Line 1, column 1:/],
    ['a row of units', write([header, ['m', 'kg', ''], ...body]), /Line 2.*units/],
    ['unquoted decimal commas', write(withCommas(rows)), /Line 1 has 3 cells where 5/],
    ['one column', 'height\n1\n2\n', /only one column/],
    ['a web page', '<!DOCTYPE html><p>Sign in, please', /web page/],
    ['JSON', '[{"a":1,"b":2}]', /JSON/],
    ['an xls file', Buffer.of(0xd0, 0xcf, 0x11, 0xe0, 0), /old xls/],
    ['a zip of other files', archive({ 'trees.csv': text }), /archive/],
    ['a cut gzip', gzipSync(text).subarray(0, 99), /damaged/],
    ['a cut workbook', workbook([typed]).subarray(0, 500), /damaged/],
  ])('for %s', async (_, file, cause) => {
    expect(await refusal(load(file))).toMatch(cause);
  });
});
