import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cdp } from "vitest/browser";
import { INPUT_FILTER_MS } from "../../common/bridge.ts";
import { element, setPage } from "../testing/page.ts";
import { type Expected, lowerFilter, raiseFilter } from "./input-filter.ts";

const EARLIER_MS = 500;

/** Nobody lowers this filter, and its time is up just now. */
function raiseLongAgo(expected: Expected): void {
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() - INPUT_FILTER_MS);
  raiseFilter(expected);
  clock.mockRestore();
}

function earlier(): number {
  return (performance.timeOrigin + performance.now() - EARLIER_MS) / 1000;
}

/** Real input. With a `timestamp` it stands for input that was made then, and that a busy page hears only now. */
async function click(timestamp?: number): Promise<void> {
  for (const type of ["mousePressed", "mouseReleased"] as const)
    await cdp().send("Input.dispatchMouseEvent", { type, x: 50, y: 50, button: "left", clickCount: 1, timestamp });
}

async function type(text: string, timestamp?: number): Promise<void> {
  await cdp().send("Input.dispatchKeyEvent", { type: "keyDown", key: text, text, timestamp });
}

beforeEach(() => {
  setPage(`<button id="wanted">Prints</button><input id="name"><input id="pin" type="password">
    <button id="cover" style="position:fixed;inset:0;width:100%" onclick="this.append('!')">Offer</button>`);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});

afterEach(() => {
  lowerFilter();
  vi.runAllTimers();
  vi.useRealTimers();
});

test.each([
  ["the target's frame", () => raiseLongAgo({ press: element("#wanted") })],
  ["a shielded frame", () => raiseLongAgo({})],
  ["a frame that the engine gave up on", () => [raiseFilter({}), lowerFilter()]],
])("%s swallows a stray press that it hears late, and lets a later one through", async (_, raise) => {
  const timestamp = earlier();
  raise();
  vi.runAllTimers();
  await click(timestamp);
  expect(element("#cover").textContent).toBe("Offer");
  await click();
  expect(element("#cover").textContent).toBe("Offer!");
});

test("keys and text that are heard late stay out of a secret field, and later ones go in", async () => {
  const timestamp = earlier();
  raiseLongAgo({ keys: element("#name") });
  element("#pin").focus();
  await cdp().send("Input.insertText", { text: "1" });
  vi.runAllTimers();
  await type("2", timestamp);
  expect(lowerFilter().swallowed).toBe("secret");
  await cdp().send("Input.insertText", { text: "3" });
  await type("4");
  expect(element("#pin")).toHaveProperty("value", "34");
});
