import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { failureReply, type ToolReply } from "@hermes-tabs/shared-protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Jobs, MAX_RUNNING_JOBS } from "./jobs.ts";
import { type JobCall, UNASKED_MS, WAIT_MS, type Work } from "./running-job.ts";

let home: string;
let jobs: Jobs;
let rowsDone: number;

beforeEach(() => {
  vi.useFakeTimers();
  home = mkdtempSync(join(tmpdir(), "jobs-"));
  jobs = new Jobs(home);
  rowsDone = 0;
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

/** A row every 7 s. */
const enter =
  (total: number): Work =>
  async (job) => {
    const ended = once(job.signal, "abort");
    while (rowsDone < total) {
      await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 7_000))]);
      job.signal.throwIfAborted();
      job.report({ done: ++rowsDone, total, unit: "rows" }, "Go on with the next row.");
    }
    return { text: "All in." };
  };

async function ask(input: JobCall["input"], more: Partial<JobCall> = {}, total = 100): Promise<ToolReply> {
  const call = { tool: "enter", session: "ada", input, signal: new AbortController().signal, ...more };
  const reply = jobs.call(call, enter(total)).catch(failureReply);
  await vi.advanceTimersByTimeAsync(WAIT_MS);
  return reply;
}

test("a job outlasts its call, and its reply can be fetched twice", async () => {
  const heard: number[] = [];
  const first = await ask({ file: "a" }, { onProgress: ({ done }) => heard.push(done) }, 10);

  expect(first.text).toMatch(new RegExp(`7 of 10 rows so far.*\nrunning: job=${first.job}$`));
  expect(await ask({ job: first.job, file: "a" })).toEqual({ text: "All in." });
  expect(await ask({ job: `job=${first.job}` })).toEqual({ text: "All in." });
  expect([rowsDone, heard]).toEqual([10, [1, 2, 3, 4, 5, 6, 7]]);
});

test("stop ends it at once, and is no failure", async () => {
  const { job } = await ask({});

  expect(await ask({ job, stop: true })).toMatchObject({ text: expect.stringMatching(/^stopped:/), error: undefined });
  expect(rowsDone).toBe(7);
});

test("cancelling the call that waits ends it", async () => {
  const { job } = await ask({});

  expect((await ask({ job }, { signal: AbortSignal.abort() })).text).toContain("cancelled");
  expect(rowsDone).toBe(7);
});

test("it is ended two minutes after the last question, and no sooner", async () => {
  const { job } = await ask({});
  await vi.advanceTimersByTimeAsync(UNASKED_MS - 1);
  expect((await ask({ job })).job).toBe(job);
  await vi.advanceTimersByTimeAsync(UNASKED_MS);
  const doneByThen = rowsDone;

  expect(await ask({ job })).toMatchObject({ error: "stopped", text: expect.stringContaining("two minutes") });
  expect(rowsDone).toBe(doneByThen);
});

test.each(["dies", "is stopped"])("after the relay %s, the next one says how far the job came", async (end) => {
  const { job } = await ask({});
  await vi.advanceTimersByTimeAsync(7_000);
  if (end === "dies") vi.clearAllTimers();
  else jobs.close();
  await vi.advanceTimersByTimeAsync(0);
  jobs = new Jobs(home);

  expect((await ask({ job })).text).toMatch(/^result_unknown: .* cut off after 8 of 100 rows.* next row\.$/);
});

test("a job that had finished is not called cut off", async () => {
  const { job } = await ask({}, {}, 8);
  await vi.advanceTimersByTimeAsync(7_000);
  jobs = new Jobs(home);

  expect((await ask({ job })).text).toContain("ended after 8 of 8 rows (ok)");
});

test("another session, another tool, other arguments and unknown ids are refused, and the job goes on", async () => {
  const { job } = await ask({ file: "a" });
  const refusals = await Promise.all([
    ask({ job, stop: true }, { session: "bob" }),
    ask({ job, stop: true }, { tool: "other" }),
  ]);
  expect((await ask({ job })).job).toBe(job);
  refusals.push(await ask({ job, file: "b" }), await ask({ job: "../tokens" }), await ask({ stop: true }));

  expect(refusals.map(({ error }) => error)).toEqual(Array(5).fill("invalid_input"));
});

test("the number of running jobs has a limit", async () => {
  const call = { tool: "enter", session: "ada", input: {} };
  for (let count = 1; count < MAX_RUNNING_JOBS; count++)
    void jobs.call({ ...call, signal: new AbortController().signal }, () => new Promise(() => {}));

  expect((await ask({})).job).toBeDefined();
  expect((await ask({})).error).toBe("too_large");
});
