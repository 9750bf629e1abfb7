import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { build, createServer, preview } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../wasm/toolchain/shell.mjs';
import { useBrowser } from '../browser/harness.js';
import { STRICT_POLICY } from '../browser/servers.js';
import { library } from '../web/built.js';
import { examplesOf } from './examples.js';
import { bareEnv, EMPTY_PROJECT, shellIn, startServer, TRAIN_IRIS, useFolders } from './support.js';

const folderWith = useFolders();
const project = folderWith(EMPTY_PROJECT);
const installed = join(project, 'node_modules/prunelab');
const env = bareEnv(folderWith());
const run = shellIn(project, env);
const { newPage } = useBrowser();

const { fingerprint } = await library.train({ data: 'iris' });

beforeAll(async () => {
  // The tests have built it already.
  await shellIn(ROOT)('npm', 'pack', '--ignore-scripts', '--pack-destination', project);
  await run('npm', 'install', `./${readdirSync(project).find((name) => name.endsWith('.tgz'))}`);
  cpSync(join(import.meta.dirname, 'app'), project, { recursive: true });
});

describe('the tarball, with no toolchain', () => {
  test('brings no other package, and holds the licences and every page that its docs link to', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'prunelab',
    ]);
    const pages = ['README.md', ...readdirSync(join(installed, 'docs')).map((name) => `docs/${name}`)];
    const linked = pages
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) =>
        [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, path]) =>
          join(dirname(page), path),
        ),
      );
    expect(linked).toContain('LICENSE');
    const notices = ['site', 'node', 'browser'].map((folder) => `dist/${folder}/licenses.md`);
    expect([...linked, ...notices].filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  });

  test('npx prunelab train iris and the library in Node give the fingerprint of the checkout', async () => {
    expect(await run('npx', 'prunelab', 'train', 'iris')).toContain(fingerprint);
    expect(JSON.parse(await run('node', ...TRAIN_IRIS)).fingerprint).toBe(fingerprint);
  });

  test('installs from its unpacked folder too, where there is nothing to build', async () => {
    const inOther = shellIn(folderWith(EMPTY_PROJECT), env);
    await inOther('npm', 'install', installed);
    expect(await inOther('node', ...TRAIN_IRIS)).toContain(fingerprint);
  });

  test('the command trains iris with no worker, and without the web streams that Node is slow to load', async () => {
    const watcher = `process.on('worker', () => console.log('slow: a worker'));
      for (const name of ['Response', 'TransformStream'])
        Object.defineProperty(globalThis, name, { get: () => console.log('slow:', name) });`;
    const preload = `data:text/javascript,${encodeURIComponent(watcher)}`;
    const train = (...flags) =>
      run('node', '--import', preload, 'node_modules/.bin/prunelab', 'train', 'iris', ...flags);
    expect(await train()).not.toContain('slow');
    expect(await train('--threads', '2')).toContain('slow: a worker');
  });

  test('npx prunelab serve gives a page that trains', async () => {
    const { url, stop } = await startServer(['npx', 'prunelab', 'serve', '--port', '0'], {
      cwd: project,
      env,
    });
    onTestFinished(stop);
    const page = await newPage();
    await page.goto(url);
    await page.waitForURL((address) => address.hash.includes(fingerprint));
  });

  const nodeTypes = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  test.each([
    [
      'a browser app',
      ['--module', 'esnext', '--moduleResolution', 'bundler', '--lib', 'es2022,dom', 'element.ts'],
    ],
    ['Node', ['--module', 'nodenext', '--lib', 'es2022', ...nodeTypes]],
  ])('its types pass a strict compiler that is set up for %s', async (_, flags) => {
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const strict = ['--strict', '--exactOptionalPropertyTypes', '--noUncheckedSideEffectImports'];
    expect(await run('node', tsc, '--noEmit', '--target', 'es2022', ...strict, ...flags, 'consumer.ts')).toBe(
      '',
    );
  });
});

const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Opens an app under `vite dev`, or built and under `vite preview`. Nothing in the settings is for Prunelab. */
async function openApp(root, stage, headers = {}) {
  const address = { host: '127.0.0.1', port: 0, headers };
  const settings = { root, configFile: false, logLevel: 'error', server: address, preview: address };
  if (stage === 'build' && !existsSync(join(root, 'dist'))) await build(settings);
  const server = stage === 'build' ? await preview(settings) : await (await createServer(settings)).listen();
  onTestFinished(() => server.close());
  const page = await newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.waitForFunction(() => window.prunelab);
  return page;
}

/** A copy of the app, inside the project, with more code in it. */
function appWith(code) {
  const root = mkdtempSync(join(project, 'app-'));
  cpSync(join(import.meta.dirname, 'app'), root, { recursive: true });
  appendFileSync(join(root, 'main.js'), code);
  return root;
}

describe('a Vite app', () => {
  test.each([
    ['dev', 'workers', {}],
    ['dev', 'threads', ISOLATION],
    ['build', 'workers', {}],
    ['build', 'threads', ISOLATION],
  ])(
    'in %s, on %s, starts no worker until it trains to the same fingerprint',
    async (stage, kind, headers) => {
      const page = await openApp(project, stage, headers);
      expect(page.workers()).toEqual([]);
      const run = await page.evaluate(async () => {
        const run = { frames: 0 };
        const onStart = (mode) => Object.assign(run, { mode });
        const options = { threads: 2, onStart, onFrame: () => run.frames++ };
        return Object.assign(run, await prunelab.train({ data: 'iris' }, options));
      });
      expect(run).toMatchObject({ fingerprint, mode: { kind, count: 2 } });
      expect(run.frames).toBeGreaterThan(10);
    },
  );

  test('reads a File, a Blob, bytes, a URL and a path, and saves a model that predicts', async () => {
    const page = await openApp(project, 'build');
    const text = readFileSync(join(ROOT, 'public/data/wine.csv'), 'utf8');
    writeFileSync(join(project, 'dist/mine.csv'), text);
    const results = await page.evaluate((text) => {
      const forms = [
        new File([text], 'mine.csv'),
        new Blob([text]),
        new TextEncoder().encode(text),
        new URL('mine.csv', location),
        '/mine.csv',
      ];
      return Promise.all(forms.map((data) => prunelab.train({ data, epochs: 50 })));
    }, text);
    const inNode = await library.train({ data: new Blob([text]), epochs: 50 });
    expect(results.map((result) => result.fingerprint)).toEqual(Array(5).fill(inNode.fingerprint));
    expect([results[0].spec.data, results[4].spec.data]).toEqual(['mine.csv', 'mine.csv']);

    const saved = page.waitForEvent('download');
    const { predictions } = await page.evaluate(async () => {
      const model = await prunelab.trainModel({ data: 'wine' });
      await prunelab.saveModel(model, 'wine.json');
      return prunelab.predict(model, '/mine.csv');
    });
    const model = await library.loadModel(await (await saved).path());
    expect(predictions).toEqual((await library.predict(model, new Blob([text]))).predictions);
  });

  test('runs the example of docs/library.md, under the policy that the page gives', async () => {
    const { code } = examplesOf('docs/library.md').find(({ mark }) => mark === 'runs in a browser');
    const page = await openApp(appWith(code), 'build', { ...STRICT_POLICY, ...ISOLATION });
    await page.setInputFiles('input', join(ROOT, 'public/data/iris.csv'));
    const inNode = await library.train({ data: join(ROOT, 'public/data/iris.csv') });
    await page.getByText(inNode.fingerprint).waitFor();
  });

  test('is built without MNIST, and says how to add it', async () => {
    const page = await openApp(project, 'build');
    expect(readdirSync(join(project, 'dist/assets')).filter((name) => /mnist/.test(name))).toEqual([]);
    const refusal = (data) => page.evaluate((data) => prunelab.train({ data }).catch(String), data);
    expect(await refusal('mnist')).toMatch(/^InputError: .*import 'prunelab\/mnist'/);
    expect(await refusal('irsi')).toMatch(/^InputError: data must be one of iris/);
  });

  test.each(['dev', 'build'])('in %s has MNIST once it imports prunelab/mnist', async (stage) => {
    const page = await openApp(appWith("import 'prunelab/mnist';"), stage);
    const hash = await page.evaluate(async () => (await prunelab.loadTable({ data: 'mnist' })).hash);
    expect(hash).toBe((await library.loadTable({ data: 'mnist' })).hash);
  });

  test.each(['dev', 'build'])('in %s shows <prune-lab> on the site that the command wrote', async (stage) => {
    const root = appWith("import 'prunelab/element';");
    await run('npx', 'prunelab', 'site', join(root, 'public/lab'));
    const page = await openApp(root, stage);
    const result = await page.evaluate(() => {
      document.body.innerHTML = '<prune-lab src="/lab/index.html"></prune-lab>';
      return new Promise((resolve, reject) => {
        document.body.firstChild.addEventListener('done', ({ detail }) => resolve(detail));
        document.body.firstChild.addEventListener('error', ({ detail }) => reject(detail.message));
      });
    });
    expect(result.fingerprint).toBe(fingerprint);
  });
});
