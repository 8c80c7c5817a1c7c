import { expect, test } from "vitest";
import { Cdp } from "../src/browser/cdp.ts";
import { FileChoosers } from "../src/browser/file-choosers.ts";
import { PageLine } from "../src/browser/page-line.ts";
import { FakeClock } from "./model/clock.ts";

const [WORLD, OTHER] = ["a", "b"].map((uniqueId) => ({ uniqueId }) as never) as [never, never];

/** A link that lists its commands, and answers each page call with its name, or fails `beginAction`. */
function scene() {
  const [cdp, clock, sent] = [new Cdp(), new FakeClock(), [] as string[]];
  const send = async (
    method: string,
    { expression = "", enabled }: { expression?: string; enabled?: boolean } = {},
  ) => {
    const names = [...expression.matchAll(/\["(\w+)"/g)].map(([, name]) => name);
    sent.push(names.join("+") || `${enabled ?? method}`);
    return { result: { value: names.map((name) => (name === "beginAction" ? "Oops" : `{${name}}`)).join("\n") } };
  };
  cdp.link = { send, detach: async () => {} };
  return { cdp, clock, sent, line: new PageLine(cdp, clock) };
}

test("a step's first calls go in one command, and each has its own answer or failure", async () => {
  const { line, sent } = scene();
  const calls = ["collectLateChanges", "beginAction", "aim"].map((name) => line.call(WORLD, [name, []]));
  const answers = await Promise.all(calls.map((call) => call.catch(String)));
  expect(answers).toEqual(["{collectLateChanges}", "TypeError: page code failed in beginAction: Oops", "{aim}"]);
  expect(sent).toEqual(["collectLateChanges+beginAction+aim"]);
});

test("a held call is overtaken by nothing, and goes by itself if nothing follows", async () => {
  const { line, sent, cdp, clock } = scene();
  const lead = () => line.call(WORLD, ["viewport", []]);
  await Promise.all([lead(), cdp.send("Page.reload"), lead(), line.call(WORLD, ["pulse", []])]);
  await Promise.all([lead(), line.call(OTHER, ["aim", []])]);
  await clock.runUntil(lead());
  expect(sent.join(" ")).toBe("viewport Page.reload viewport pulse viewport aim viewport");
});

test("file choosers stay intercepted from one step to the next, and are the person's again soon after", async () => {
  const { cdp, clock, sent } = scene();
  const choosers = new FileChoosers(cdp, clock);
  for (const stepMs of [5, 900]) {
    await choosers.intercept(undefined);
    await clock.runUntil(clock.sleep(stepMs));
    choosers.release();
  }
  expect(sent).toEqual(["true"]);
  await clock.runUntil(clock.sleep(100));
  expect(sent).toEqual(["true", "false"]);
});
