import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { PDF_MEMORY_LIMIT_BYTES } from "@hermes-tabs/shared-protocol";

/** What the module has beyond its declared types. */
interface Runtime {
  HEAPU8: Uint8Array;
  HEAPF32: Float32Array;
  wasmExports: { memory: WebAssembly.Memory; malloc(size: number): number; free(address: number): void };
}

/** Chromium's own PDF engine, as WebAssembly. It reaches no file and no network, and runs no script of a PDF's. */
export type Pdfium = Omit<WrappedPdfiumModule, "pdfium"> & { pdfium: Runtime };

/** An open page, with what its readers need. The numbers are addresses in the module's memory. */
export interface OpenPage {
  pdfium: Pdfium;
  form: number;
  page: number;
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const WASM_PAGE_BYTES = 65_536;

export async function loadPdfium(wasmBinary: Uint8Array, onMemoryLimit: () => void): Promise<Pdfium> {
  const silence = (): void => {};
  const pdfium = (await init({ wasmBinary, print: silence, printErr: silence })) as unknown as Pdfium;
  const { memory } = pdfium.pdfium.wasmExports;
  const grow = memory.grow.bind(memory);
  // A few kilobytes of a PDF can unpack to gigabytes.
  memory.grow = (pages) => {
    if (memory.buffer.byteLength + pages * WASM_PAGE_BYTES <= PDF_MEMORY_LIMIT_BYTES) return grow(pages);
    onMemoryLimit();
    throw new RangeError("The PDF needs too much memory.");
  };
  pdfium.PDFiumExt_Init();
  return pdfium;
}

/** Lends a piece of the module's memory. */
export function withMemory<Value>({ pdfium }: Pdfium, size: number, use: (address: number) => Value): Value {
  const address = pdfium.wasmExports.malloc(size);
  try {
    return use(address);
  } finally {
    pdfium.wasmExports.free(address);
  }
}

export function textAt({ pdfium }: Pdfium, address: number, size: number): string {
  return Buffer.from(pdfium.HEAPU8.buffer, address, size).toString("utf16le");
}

/** For the functions that give the size of a text with its closing zero, and write it if there is room. */
export function readString(pdfium: Pdfium, write: (address: number, size: number) => number): string {
  const size = write(0, 0);
  return size <= 2 ? "" : withMemory(pdfium, size, (address) => textAt(pdfium, address, write(address, size) - 2));
}

export function readRectangle(pdfium: Pdfium, write: (address: number) => boolean): Rectangle | undefined {
  return withMemory(pdfium, 16, (address) => {
    if (!write(address)) return undefined;
    const [left = 0, top = 0, right = 0, bottom = 0] = pdfium.pdfium.HEAPF32.subarray(address / 4, address / 4 + 4);
    return { left, top, right, bottom };
  });
}
