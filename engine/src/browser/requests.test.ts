import { expect, test } from "vitest";
import { Cdp } from "./cdp.ts";
import { Requests } from "./requests.ts";

function scene() {
  const cdp = new Cdp();
  let nowMs = 0;
  let count = 0;
  const requests = new Requests(cdp, { now: () => nowMs });
  function ask(afterMs, query, status = 200) {
    const requestId = `${++count}`;
    nowMs += afterMs;
    const request = { method: "GET", url: `https://a.test/stock?${query}` };
    cdp.receive("Network.requestWillBeSent", { requestId, request, type: "Fetch" });
    cdp.receive("Network.responseReceived", { requestId, response: { status } });
    cdp.receive("Network.loadingFinished", { requestId });
  }
  /** What a step would make of one request. */
  function step(...args) {
    requests.watch();
    ask(...args);
    const seen = { awaited: requests.seen().length > 0, failed: requests.failed().length > 0 };
    requests.unwatch();
    return seen;
  }
  return { requests, ask, step };
}

test("a page that keeps asking by itself is not waited for, until it stops", () => {
  const { ask, step } = scene();
  for (const time of [1, 2, 3]) ask(1_000, `t=${time}`);

  expect(step(1_000, "t=4").awaited).toBe(false);
  expect(step(10_000, "t=5").awaited).toBe(true);
});

test("requests that each follow some input are no polling", () => {
  const { requests, ask, step } = scene();
  for (const typed of ["l", "la", "lar", "larc"]) {
    requests.watch();
    requests.unwatch();
    ask(1_500, `q=${typed}`, 404);
  }

  expect(step(1_500, "q=larc", 404)).toEqual({ awaited: true, failed: true });
});

test("a failure on a polled path is told, unless the poll was failing already", () => {
  const { ask, step } = scene();
  for (const _ of [1, 2, 3]) ask(1_000, "all");

  expect(step(200, "all", 500).failed).toBe(true);
  expect(step(800, "all", 500).failed).toBe(false);
  expect(step(200, "q=oak", 500).failed).toBe(true);
});
