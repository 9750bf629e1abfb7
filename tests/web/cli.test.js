import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { flagFor } from '../../web/cli/arguments.ts';
import { FIELD_NAMES } from '../../web/spec/fields.ts';
import { decodeLink, encodeLink } from '../../web/spec/link.ts';
import { CLI, LIBRARY, library, prunelab } from './built.js';

describe('train', () => {
  test('--json prints one object, and nothing else anywhere', () => {
    const { status, stderr, json } = prunelab(
      'train',
      'zoo',
      '--hidden',
      '12',
      '--learning-rate=0.05',
      '--json',
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(json).toMatchObject({
      spec: { data: 'zoo', hidden: [12], learningRate: 0.05 },
      link: expect.stringMatching(/^http:\/\/localhost:\d+\/#/),
      fingerprint: expect.stringMatching(/^[0-9a-f]{16}$/),
      data: { rows: 101, columns: 16, inputs: 16, classes: 7, missing: 0 },
    });
    expect(json.survivingNeurons + json.prunedNeurons).toBeCloseTo(12);
    expect(json.testAccuracy).toBeCloseTo(json.perFold.reduce((sum, fold) => sum + fold.testAccuracy, 0) / 5);
  });

  test('the command on 1, 2 and 3 threads and the library give one fingerprint', async () => {
    const { fingerprint } = await library.train({ data: 'seeds' });
    for (const threads of ['1', '2', '3']) {
      expect(prunelab('train', 'seeds', '--threads', threads, '--json').json.fingerprint).toBe(fingerprint);
    }
  });

  test('the plain report gives the neurons, the accuracy and a link under --base-url', () => {
    const { stdout } = prunelab('train', 'iris', '--base-url', 'https://example.edu/lab/');
    expect(stdout).toMatch(/Neurons +15 → \d/);
    expect(stdout).toMatch(/Accuracy +9\d\.\d% held out/);
    expect(stdout).toContain('https://example.edu/lab/#');
  });

  test('a collapse is explained on stderr', () => {
    expect(prunelab('train', 'iris', '--lambda', '50').stderr).toMatch(/Every neuron .* was pruned/);
  });

  test('--help has a flag for every field', () => {
    const { stdout } = prunelab('train', '--help');
    for (const name of FIELD_NAMES.filter((field) => !['data', 'task'].includes(field)))
      expect(stdout).toContain(`--${flagFor(name)} `);
  });
});

describe('replay', () => {
  const { link, fingerprint } = prunelab('train', 'wine', '--seed', '7', '--json').json;

  test('exits with 0 for a link that reproduces', () => {
    const { status, json } = prunelab('replay', link, '--json');
    expect(status).toBe(0);
    expect(json).toMatchObject({ fingerprint, verdict: { kind: 'match' } });
  });

  test('fails for a link whose fingerprint is another run’s, or is missing', () => {
    const { spec, outcome } = decodeLink(link);
    const forged = prunelab('replay', encodeLink(link, { spec: { ...spec, seed: 8 }, outcome }));
    expect(forged).toMatchObject({ status: 1, stderr: expect.stringMatching(/Not reproduced/) });
    expect(prunelab('replay', encodeLink(link, { spec })).status).toBe(1);
  });
});

test.each([
  [['train', 'iris', '--lambda', '-1'], /lambda must be a number from 0 to/],
  [['train', 'iris', '--epochs', 'many'], /epochs must be a whole number from 1 to/],
  [['train', 'iris', '--folds', '500'], /folds must be a whole number from 1 to 150/],
  [['train', 'iris', '--threads', '0'], /threads must be a whole number from 1 to/],
  [['train', 'iris', '--base-url', 'nowhere'], /baseUrl must be a whole address/],
  [['train', 'iris', '--lambda'], /--lambda needs a value/],
  [['train', 'iris', '--lamda', '1'], /no flag --lamda/],
  [['train', 'irises'], /iris, zoo/],
  [['train'], /Usage: prunelab train <data>/],
  [['trian'], /no command trian/],
  [['replay', 'http://localhost/#v=1&sum=0'], /damaged/],
  [['serve', '--port', '99999'], /port must be a whole number from 0 to 65535/],
])('%j gives one line and a failure', (args, message) => {
  const { status, stdout, stderr } = prunelab(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
});

test('a script that uses the library ends by itself, with runs started together kept apart', () => {
  const script = `import { train } from '${LIBRARY}';
    const results = await Promise.all([train({ data: 'zoo' }, { threads: 2 }), train({ data: 'iris' })]);
    console.log(results.map((result) => result.data.rows).join());`;
  const options = { encoding: 'utf8', timeout: 60_000 };
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], options)).toBe('101,150\n');
});

test('serve gives the site, isolated and open to sandboxed frames, and nothing outside it', async ({
  onTestFinished,
}) => {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  const [, port] = String(await once(server.stdout, 'data')).match(/localhost:(\d+)/);
  const page = await fetch(`http://127.0.0.1:${port}/`);
  expect(await page.text()).toContain('Prunelab');
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'document-isolation-policy': 'isolate-and-require-corp',
    'access-control-allow-origin': '*',
  });
  expect((await fetch(`http://127.0.0.1:${port}/..%2Fnode%2Fcli.js`)).status).toBe(404);
  expect(prunelab('serve', '--port', port).stderr).toMatch(/is in use/);
});
