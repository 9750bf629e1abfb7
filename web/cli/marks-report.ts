import { toCsv } from '../data/table/csv.ts';
import { listed, printable, shown } from '../data/table/wording.ts';
import { count, scoring } from '../format.ts';
import { aligned } from './aligned.ts';
import type { Change } from './changes.ts';
import { type Mark, nameOf } from './marking.ts';

const VERDICTS: Record<Mark['verdict']['kind'], string> = {
  match: 'Reproduced exactly',
  mismatch: 'Not reproduced',
  'other-data': 'Other data',
  'other-numerics': 'Other engine version',
  'no-fingerprint': 'No fingerprint',
  'needs-data': 'Needs its data',
  'too-long': 'Not run',
  unreadable: 'Cannot be opened',
};

const describeChanges = (changes: Change[], write = (text: string) => text) =>
  changes
    .map(({ field, from, to }) => `${field} ${write(from || 'none')} → ${write(to || 'none')}`)
    .join('; ') || 'nothing';

export const countReproduced = (marks: Mark[]) =>
  marks.filter(({ verdict }) => verdict.kind === 'match').length;

/** A line for each hand-in, with any remarks below it. */
export function describeMarks(marks: Mark[]): string {
  const figures = ({ testAccuracy, survivingNeurons = 0, classes = 0 }: Mark) =>
    testAccuracy === undefined
      ? ['', '']
      : [`${classes ? '' : 'R² '}${scoring(classes).format(testAccuracy)}`, count(survivingNeurons)];
  const rows = marks.map((mark) => [
    printable(nameOf(mark)),
    VERDICTS[mark.verdict.kind],
    ...figures(mark),
    String(mark.spec?.seed ?? ''),
  ]);
  const heading = ['Hand-in', 'Verdict', 'Held out', 'Neurons', 'Seed'];
  const [head, ...lines] = aligned([heading, ...rows], (column) => column > 1).split('\n');
  const body = marks.flatMap(({ verdict, sameAs, changes }, at) => {
    const remarks = [
      verdict.kind !== 'match' && verdict.message,
      sameAs.length > 0 && `The same run as ${listed(sameAs)}.`,
      changes && `Changed: ${describeChanges(changes, shown)}.`,
    ];
    return [lines[at], ...remarks.flatMap((remark) => (remark ? `    ${printable(remark)}` : []))];
  });
  return [head, ...body, '', `${countReproduced(marks)} of ${marks.length} reproduced exactly.`].join('\n');
}

/** Without the last digits that a mean leaves, as in 0.9600000000000002. */
const tidy = (figure: number | undefined) => figure && Number(figure.toPrecision(12));

export function marksAsCsv(marks: Mark[]): string {
  const columns: Record<string, (mark: Mark) => string | number | undefined> = {
    source: ({ source }) => printable(source),
    label: ({ label }) => label,
    verdict: ({ verdict }) => verdict.kind,
    data: ({ spec }) => spec && printable(spec.data),
    testAccuracy: ({ testAccuracy }) => tidy(testAccuracy),
    trainAccuracy: ({ trainAccuracy }) => tidy(trainAccuracy),
    survivingNeurons: ({ survivingNeurons }) => tidy(survivingNeurons),
    seed: ({ spec }) => spec?.seed,
    fingerprint: ({ fingerprint }) => fingerprint,
    pins: ({ pins }) => pins,
    duplicates: ({ sameAs }) => printable(sameAs.join('; ')),
    changed: ({ changes }) => changes && printable(describeChanges(changes)),
    message: ({ verdict }) => printable(verdict.message),
  };
  return toCsv([
    Object.keys(columns),
    ...marks.map((mark) => Object.values(columns).map((cell) => cell(mark))),
  ]);
}
