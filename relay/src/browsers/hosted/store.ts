import { join } from "node:path";
import type { StoreArea, StorePort } from "@hermes-tabs/engine";
import * as z from "zod";
import { readStored, updateStored } from "../../home/stored.ts";

const fileSchema = z.object({ version: z.literal(1), values: z.record(z.string(), z.unknown()) });

function fileArea(path: string): StoreArea {
  const read = (): Record<string, unknown> => readStored(path, fileSchema)?.values ?? {};
  // The lock does not keep the order in which one process asked for it.
  let last: Promise<unknown> = Promise.resolve();
  const update = (key: string, change: (stored: unknown) => unknown): Promise<void> => {
    const write = (): Promise<void> =>
      updateStored(path, fileSchema, (stored) => ({
        version: 1 as const,
        values: { ...stored?.values, [key]: change(stored?.values[key]) },
      }));
    const written = last.then(write, write);
    last = written;
    return written;
  };
  return {
    readAll: async () => read(),
    set: (key, value) => update(key, () => value),
    remove: (key) => update(key, () => undefined),
    update,
  };
}

function memoryArea(): StoreArea {
  const values = new Map<string, unknown>();
  return {
    readAll: async () => Object.fromEntries(values),
    set: async (key, value) => void values.set(key, value),
    remove: async (key) => void values.delete(key),
  };
}

/** All hosted backends share one file, so that a site stays blocked when the backend changes. */
export function hostedStore(home: string): StorePort {
  return { lasting: fileArea(join(home, "hosted-settings.json")), session: memoryArea() };
}
