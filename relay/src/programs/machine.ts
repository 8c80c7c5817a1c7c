import { readFile } from "node:fs/promises";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import { MAX_MEMORY_MB } from "./limits.ts";

const PAGES_PER_MB = 16;
const INITIAL_MB = 16;
/** Well within the thread's own stack, so that endless recursion is an error of the program. */
const MAX_STACK_BYTES = 512 * 1024;

export interface Machine {
  vm: QuickJSContext;
  isOutOfMemory(): boolean;
}

/** A JavaScript interpreter in WebAssembly, which has nothing but the language. */
export async function createMachine(): Promise<Machine> {
  // The interpreter's own limit misses most of what it allocates, so the memory beneath it has the cap.
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_MB * PAGES_PER_MB,
    maximum: MAX_MEMORY_MB * PAGES_PER_MB,
  });
  const grow = wasmMemory.grow.bind(wasmMemory);
  let wasRefused = false;
  wasmMemory.grow = (pages) => {
    wasRefused = true;
    const before = grow(pages);
    wasRefused = false;
    return before;
  };
  const wasmModule = await WebAssembly.compile(await readFile(new URL("quickjs.wasm", import.meta.url)));
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory, wasmModule }));
  const vm = quickJs.newContext();
  vm.runtime.setMaxStackSize(MAX_STACK_BYTES);
  return { vm, isOutOfMemory: () => wasRefused };
}
