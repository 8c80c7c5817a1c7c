import { type Expectation, fitsPattern, quote, showUrl, ToolError } from "@hermes-tabs/shared-protocol";
import type { Reader } from "../../gate/powers/reader.ts";
import { withoutQuery } from "../../policy/urls.ts";
import { askPage } from "./elements.ts";

const LANDING_WAIT_MS = 10_000;
const MESSAGE_WAIT_MS = 5_000;
const LOOK_AGAIN_MS = 50;

function within({ progress }: Reader, limitMs: number): number {
  return Math.min(limitMs, progress.remainingMs() / 2);
}

/** Fails where the tab has come to an error page, or to another than the recorded one. */
export async function checkLanding(reader: Reader, pattern: string | undefined, opened: boolean): Promise<void> {
  const { top, requests } = reader;
  const failure = (): string | undefined => {
    const load = requests.sinceInput().findLast(({ type, frameId }) => type === "Document" && frameId === top.id);
    if (top.failed) return load?.failure ?? "no page";
    // Some applications are served with 404 at any address but their first, and some logins with 401.
    return (load?.status ?? 0) >= (opened ? 500 : 400) ? `HTTP ${load?.status}` : undefined;
  };
  const hasLanded = (): boolean => pattern === undefined || fitsPattern(top.url, pattern, opened);
  const isOver = (): boolean => !top.pending && (hasLanded() || failure() !== undefined);
  await reader.untilLoaded(isOver, within(reader, LANDING_WAIT_MS));
  if (top.pending) throw new ToolError("timeout", { cause: "The next page has not come.", next: "" });
  await reader.enter();
  if (hasLanded() && !failure()) return;
  const led = `It led to ${showUrl(withoutQuery(top.url))}`;
  const cause = failure() ? `${led}, which gave ${failure()}.` : `${led}, and not to ${pattern} as recorded.`;
  throw new ToolError("navigation_failed", { cause, next: "" });
}

/** Fails where the recorded message or download does not come. */
export async function checkSigns(reader: Reader, { message, download }: Expectation): Promise<void> {
  const { progress, requests } = reader;
  if (download && !(await progress.until(() => requests.downloaded, within(reader, LANDING_WAIT_MS))))
    throw new ToolError("timeout", { cause: "No download began, though one did when it was recorded.", next: "" });
  if (message === undefined) return;
  const retrying = {
    waitsFor: "the recorded message",
    limitMs: within(reader, MESSAGE_WAIT_MS),
    pauseMs: LOOK_AGAIN_MS,
  };
  const isShown = await progress.retry(retrying, async () => {
    const answers = await askPage(reader, (frame) => reader.page(frame).showsMessage(message));
    return answers.some(({ value }) => value) || undefined;
  });
  if (isShown) return;
  const cause = `The page does not say ${quote(message, 160)}, as it did when it was recorded.`;
  throw new ToolError("value_rejected", { cause, next: "" });
}
