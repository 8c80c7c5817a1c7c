import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { updateStored } from "./stored.ts";

const schema = z.object({ version: z.literal(1), names: z.array(z.string()) });

test("a change waits for another writer, and keeps what that one wrote", async () => {
  const folder = mkdtempSync(join(tmpdir(), "stored-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "names.json");
  const add = (name) =>
    updateStored(path, schema, (stored) => ({ version: 1, names: [...(stored?.names ?? []), name] }));
  await add("first");
  const release = await lock(path);

  const waiting = add("last");
  await expect(lock(path)).rejects.toThrow("already being held");
  writeFileSync(path, JSON.stringify({ version: 1, names: ["first", "other"] }));
  await release();
  await waiting;

  expect(JSON.parse(readFileSync(path, "utf8")).names).toEqual(["first", "other", "last"]);
});
