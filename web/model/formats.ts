import type { FinalModel } from './final.ts';
import { writeJson } from './json.ts';
import { writeNumpy } from './numpy.ts';
import { writeOnnx } from './onnx.ts';

interface Format {
  label: string;
  write(model: FinalModel): string | Uint8Array<ArrayBuffer>;
}

/** By the extension of the file's name. */
export const FORMATS = {
  json: { label: 'JSON', write: writeJson },
  onnx: { label: 'ONNX', write: writeOnnx },
  py: { label: 'NumPy script', write: writeNumpy },
} satisfies Record<string, Format>;
