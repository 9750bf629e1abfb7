import { toCsv } from '../../data/table/index.ts';
import { loadModel, predict } from '../../library/model.ts';
import { predictionRows } from '../../model/predict.ts';
import { readField } from '../../spec/resolve.ts';
import { type Flag, SPEC_FLAGS } from '../arguments.ts';
import type { Command } from '../command.ts';

const unlessAuto = <T>(value: T | 'auto') => (value === 'auto' ? undefined : value);

export const command: Command = {
  usage: '<model.json> <file>',
  summary: 'Prints a CSV of an exported model’s predictions, a line for each row of the file.',
  operands: [2, 2],
  flags: { header: SPEC_FLAGS.header as Flag, decimal: SPEC_FLAGS.decimal as Flag },
  async run({ operands: [model = '', file = ''], flags: { header = 'auto', decimal = 'auto' } }) {
    const answers = await predict(await loadModel(model), file, {
      header: unlessAuto(readField('header', header)),
      decimal: unlessAuto(readField('decimal', decimal)),
    });
    process.stdout.write(toCsv(predictionRows(answers)));
    for (const note of answers.notes) console.error(note);
    return 0;
  },
};
