import fc from "fast-check";
import { expect, test } from "vitest";
import { successText } from "./success.ts";

const text = fc.tuple(fc.constantFrom("a", '"', "\u0001", "🙂"), fc.nat(60_000)).map(([unit, n]) => unit.repeat(n));
const list = fc.nat(5_000).map((length) => Array.from({ length }, (_, index) => ({ text: `line ${index}` })));

test("a reply stays under 40,000 characters, keeps the start of each field, and loses nothing", async () => {
  const property = fc.asyncProperty(text, list, text, async (result, logs, inner) => {
    const fields = { result, logs, nested: { inner }, count: 7 };
    let kept: string | undefined;
    const keepSnapshot = async (whole) => {
      kept = whole;
      return "/file";
    };
    const json = await successText(fields, { keepSnapshot });
    const reply = JSON.parse(json);

    expect(json.length).toBeLessThan(40_000);
    expect(kept ?? json).toBe(JSON.stringify({ success: true, ...fields }));
    expect([reply.count, reply.truncated, reply.reply_path]).toEqual(
      kept ? [7, true, "/file"] : [7, undefined, undefined],
    );
    expect(result.startsWith(reply.result.slice(0, -1).replace(/\p{Cs}$/u, ""))).toBe(true);
    expect(reply.logs).toEqual(logs.slice(0, reply.logs.length));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
