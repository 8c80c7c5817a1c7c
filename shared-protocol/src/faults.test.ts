import fc from "fast-check";
import { expect, test } from "vitest";
import { ToolError } from "./errors.ts";
import { dropFailure, noteFault, recentFaults } from "./faults.ts";
import { failureReply } from "./wording.ts";

const noted = (what: string) => recentFaults().filter((fault) => fault.what === what);

test("a bug's reply says that it is ours, and its trace has the stack", () => {
  function readsNothing() {
    return new TypeError("Cannot set properties of null (setting 'x')");
  }
  expect(failureReply(readsNothing()).text).toMatch(/^backend_error: .*fault in hermes-tabs.*doctor --report/);
  const [fault] = noted("TypeError: Cannot set properties of");
  expect(fault).toMatchObject({ kind: "bug", count: 1 });
  expect(fault.stack[0]).toMatch(/^readsNothing faults\.test\.ts:\d+:\d+$/);
});

test("a failure of the network is noted with its code, and is not called ours", () => {
  const error = new TypeError("fetch failed", { cause: { code: "ECONNRESET" } });
  expect(failureReply(error).text).not.toContain("fault in hermes-tabs");
  expect(noted("TypeError: ECONNRESET: fetch failed")).toMatchObject([{ kind: "unexpected" }]);
});

test("repeats are counted, and no flood pushes a bug out or grows the log", async () => {
  noteFault(new RangeError("Invalid array length"));
  for (let index = 0; index < 500; index++) {
    await dropFailure(Promise.reject(new Error(`No window with id: ${index}.`)));
    noteFault(
      Object.assign(new Error("odd"), { code: `ERR_${"ODD".padEnd(3 + (index % 30), "D")}${"_".repeat(index % 7)}` }),
    );
  }
  expect(noted("Error: No window with id")).toMatchObject([{ kind: "routine", count: 500 }]);
  expect(noted("RangeError: Invalid array length")).toHaveLength(1);
  expect(recentFaults().filter(({ kind }) => kind === "unexpected")).toHaveLength(40);
});

test("nothing that an error quotes is kept, even if it is dressed as a frame of ours", () => {
  const folder = new URL(".", import.meta.url).pathname;
  const secrets = fc.stringMatching(/^[a-z0-9]{1,12}$/).map((word) => `zq${word}`);
  const property = fc.property(secrets, fc.string({ unit: "binary" }), (secret, around) => {
    const text = `${around}No frame ${secret}\n    at ${secret} (${folder}${secret}.js:1:1)\n${around}`;
    const errors = [
      text,
      { message: text },
      new TypeError(text),
      new Error(text, { cause: new Error(text) }),
      new ToolError("denied", { cause: text, next: text }),
      Object.assign(new Error(text), { name: secret, code: secret }),
      Object.assign(new Error(text), { message: "reworded" }),
      Object.assign(new Error(""), { stack: `Error\n    at ${secret} (https://a.test/${secret}.js:1:1)` }),
    ];
    for (const error of errors) noteFault(error);
    expect(JSON.stringify(recentFaults())).not.toContain("zq");
  });
  fc.assert(property, { seed: 8766 });
});
