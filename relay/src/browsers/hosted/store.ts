import { join } from "node:path";
import type { StoreArea, StorePort } from "@hermes-tabs/engine";
import * as z from "zod";
import { readStored, writeStored } from "../../home/stored.ts";

const fileSchema = z.object({ version: z.literal(1), values: z.record(z.string(), z.unknown()) });

function fileArea(path: string): StoreArea {
  const read = (): Record<string, unknown> => readStored(path, fileSchema)?.values ?? {};
  const set = async (key: string, value: unknown): Promise<void> => {
    writeStored(path, { version: 1, values: { ...read(), [key]: value } });
  };
  return { readAll: async () => read(), set, remove: (key) => set(key, undefined) };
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
