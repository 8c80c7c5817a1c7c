import { expect, test } from "vitest";
import { Cancellations, cancelledIn, REORDERING_MS, type RequestId } from "./cancellation.ts";

function begin(cancellations: Cancellations, client: string, id: RequestId): AbortSignal {
  const signals: AbortSignal[] = [];
  void cancellations.during(client, id, (signal) => new Promise(() => signals.push(signal)));
  return signals[0];
}

test("a notice ends every call of its client with that very id, and no other", () => {
  const cancellations = new Cancellations();
  const calls = [
    begin(cancellations, "ada", 0),
    begin(cancellations, "ada", 0),
    begin(cancellations, "ada", "0"),
    begin(cancellations, "bob", 0),
  ];
  cancellations.cancel("ada", 0);
  expect(calls.map(({ aborted }) => aborted)).toEqual([true, true, false, false]);
});

test("a notice that overtakes its request ends it, once, unless it is stale", () => {
  let nowMs = 0;
  const cancellations = new Cancellations(() => nowMs);
  for (const id of [1, 2]) cancellations.cancel("ada", id);
  expect([begin(cancellations, "ada", 1).aborted, begin(cancellations, "ada", 1).aborted]).toEqual([true, false]);
  nowMs += REORDERING_MS;
  expect(begin(cancellations, "ada", 2).aborted).toBe(false);
});

test("a notice that just missed its call spares the next call with that id", async () => {
  const cancellations = new Cancellations(() => 0);
  await cancellations.during("ada", 1, async () => {});
  cancellations.cancel("ada", 1);
  expect(begin(cancellations, "ada", 1).aborted).toBe(false);
});

test("of a flood of notices only the newest are kept", () => {
  const cancellations = new Cancellations(() => 0);
  for (let id = 0; id <= 5_000; id++) cancellations.cancel("ada", id);
  expect([begin(cancellations, "ada", 0).aborted, begin(cancellations, "ada", 5_000).aborted]).toEqual([false, true]);
});

test("notices are found alone and in a list, and malformed ones are passed over", () => {
  const notice = (requestId: unknown) => ({ method: "notifications/cancelled", params: { requestId } });
  expect(cancelledIn(notice(0))).toEqual([0]);
  expect(cancelledIn([notice("a"), notice({}), null, { ...notice(3), method: "ping" }])).toEqual(["a"]);
});
