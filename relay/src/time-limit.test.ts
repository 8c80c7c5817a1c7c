import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withTimeLimit } from "./time-limit.ts";

test("a time limit outlives a garbage collection", async () => {
  const limited = withTimeLimit(new AbortController().signal, 200);
  const ended = once(limited, "abort");
  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();

  await ended;
  expect(limited.reason.message).toBe("the time is up");
});
