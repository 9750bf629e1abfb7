import { hash } from '../spec/hash.ts';
import type { Core, CoreModule, CoreSpec, CreateModule, DataShape, Report, Share, Slice } from './core.ts';
import type { Layer, Model } from './types.ts';

const PAGES_A_MEGABYTE = 16;

/** Only a final model comes back with its layers: the weights of every job could be gigabytes. */
export interface JobReport extends Omit<Report, 'layers'> {
  end?: { fingerprint: string; hidden: number[]; droppedInputs: number[]; layers: Layer[] };
}

/** Phones refuse a large maximum, even though none of it is in use yet. */
function createMemory(shared: boolean, megabytes = 2048): { memory: WebAssembly.Memory; bytes: number } {
  try {
    const limits = { initial: 16 * PAGES_A_MEGABYTE, maximum: megabytes * PAGES_A_MEGABYTE, shared };
    return { memory: new WebAssembly.Memory(limits), bytes: megabytes * 2 ** 20 };
  } catch (error) {
    if (megabytes <= 128) throw error;
    return createMemory(shared, megabytes / 2);
  }
}

function droppedInputs({ outputs, weights }: Layer): number[] {
  const inputs = Array.from({ length: outputs && weights.length / outputs - 1 }, (_, input) => input);
  return inputs.filter((input) =>
    weights.subarray(input * outputs, (input + 1) * outputs).every((w) => w === 0),
  );
}

function summarize({ layers, ...report }: Report, keepLayers: boolean): JobReport {
  if (!layers) return report;
  const end = {
    fingerprint: hash(...layers.map((layer) => layer.weights)),
    hidden: layers.slice(0, -1).map((layer) => layer.outputs),
    droppedInputs: droppedInputs(layers[0] as Layer),
    layers: keepLayers ? layers : [],
  };
  return { ...report, end };
}

const hasMissing = (values: Float32Array | Uint8Array) =>
  values instanceof Float32Array && values.includes(Number.NaN);

/** What runs inside a worker: one instance of the core. More than one thread needs the threaded build. */
export class Host {
  #create: CreateModule;
  #module!: CoreModule;
  #core!: Core;
  #keepLayers = false;
  #memory!: WebAssembly.Memory;

  constructor(create: CreateModule) {
    this.#create = create;
  }

  async open(module: WebAssembly.Module, threads: number) {
    const { memory, bytes } = createMemory(threads > 1);
    this.#module = await new Promise<CoreModule>((resolve, reject) => {
      this.#create({
        poolSize: threads - 1,
        wasmMemory: memory,
        instantiateWasm: (imports, receive) =>
          WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module), reject),
      }).then(resolve, reject);
    });
    this.#core = new this.#module.Core(threads);
    this.#memory = memory;
    return { maxMemoryBytes: bytes, instructionSets: this.#module.instructionSets() };
  }

  reserve(shape: DataShape, targets: ArrayLike<number>): void {
    this.#core.reserve(shape).set(targets);
  }

  write(offset: number, values: ArrayLike<number>): void {
    this.#core.values().set(values, offset);
  }

  start(spec: CoreSpec, share: Share) {
    this.#keepLayers = spec.task === 'final';
    return this.#core.start(spec, share);
  }

  advance(milliseconds: number): Slice<JobReport> & { memoryBytes: number } {
    const slice = this.#core.advance(milliseconds);
    return {
      ...slice,
      reports: slice.reports.map((report) => summarize(report, this.#keepLayers)),
      memoryBytes: this.#memory.buffer.byteLength,
    };
  }

  predict(model: Model, values: Float32Array | Uint8Array, withHidden: boolean) {
    const inputs = model.scaler.offset.length;
    const shape = { rows: values.length / inputs, inputs, bytes: values instanceof Uint8Array };
    return this.#module.predict(model, { ...shape, hasMissing: hasMissing(values) }, values, withHidden);
  }

  stop(): void {
    this.#core.stop();
  }
}
