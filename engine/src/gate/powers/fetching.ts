import { advise, dropFailure, showUrl, ToolError } from "@hermes-tabs/shared-protocol";
import { headerOf, isStatedTooLarge, mediaTypeOf, type PausedAnswer } from "../../browser/answers.ts";
import type { Opening } from "../privacy/checkpoint.ts";
import { Access } from "./access.ts";
import { fileTooLarge, readStream } from "./streams.ts";

export interface Fetched {
  /** After all redirects. */
  url: URL;
  mediaType: string;
  disposition: string | undefined;
  bytes: Uint8Array;
}

const RESPONSE_TIMEOUT_MS = 20_000;
const REDIRECTS = [301, 302, 303, 307, 308];

function notFetched(url: URL, why: string, next = "Check the address, and that you are signed in."): ToolError {
  return new ToolError("navigation_failed", {
    cause: `${showUrl(url.href)} did not load (${why}), so nothing was saved.`,
    next,
  });
}

/** Navigates, and gives the last answer before the browser has seen it. */
async function reach(access: Access, url: URL, opening: Opening, referrer: string | undefined): Promise<PausedAnswer> {
  const { tab, checkpoint, permit, step, progress, parts } = access;
  const answers: PausedAnswer[] = [];
  tab.answers.taker = (answer) => answers.push(answer);
  // A service worker would answer past the debugger.
  await access.send("Network.setBypassServiceWorker", { bypass: true });
  await access.intend({ kind: "navigate", frame: access.top });
  checkpoint.setOut(url, opening);
  access.noteSending();
  let ending: string | undefined;
  void dropFailure(tab.cdp.send("Page.navigate", { url: url.href, referrer })).then((result) => {
    ending = result?.errorText ?? "no file";
    tab.cdp.news.emit();
  });
  for (;;) {
    await access.awaitDocuments(undefined, RESPONSE_TIMEOUT_MS, () => answers.length > 0 || ending !== undefined);
    const answer = answers.shift();
    if (!answer) break;
    const from = new URL(answer.request.url);
    // Its answer may just have shown that the site is private.
    await permit.require(from, "navigate");
    const location = REDIRECTS.includes(answer.responseStatusCode ?? 0) && headerOf(answer, "location");
    if (answer.responseErrorReason)
      throw notFetched(from, answer.responseErrorReason, "Check the address and that its server is up.");
    if (!location) return answer;
    permit.checkNotRefused(URL.canParse(location, from) ? new URL(location, from) : undefined, "navigate");
    tab.cdp.post("Fetch.continueRequest", { requestId: answer.requestId });
  }
  // A hosted browser answers a refused request itself.
  await progress.until(() => ending === undefined || !access.top.pending, RESPONSE_TIMEOUT_MS);
  permit.checkNotRefused(access.top.site(), "navigate");
  if (ending !== undefined) throw notFetched(url, ending);
  if (parts.host.showsSignInPrompt?.(tab.tabId))
    throw new ToolError("navigation_failed", {
      cause: `${showUrl(url.href)} asks for a name and password, so nothing was saved.`,
      next: advise`Open it with ${"navigate"}, where the user can sign in.`,
    });
  step.ledger.swallowed();
  throw new ToolError("timeout", {
    cause: `${showUrl(url.href)} did not answer in ${RESPONSE_TIMEOUT_MS / 1000} s.`,
    next: "Check the address and that its server is up, then try again.",
  });
}

async function take(access: Access, answer: PausedAnswer): Promise<Fetched> {
  const { requestId, request, responseStatusCode: status = 0 } = answer;
  const url = new URL(request.url);
  if (status >= 300 || status === 204) throw notFetched(url, `HTTP ${status}`);
  if (isStatedTooLarge(answer)) throw fileTooLarge();
  const { stream } = await access.send("Fetch.takeResponseBodyAsStream", { requestId });
  const bytes = await readStream(access, stream).catch((error: unknown) => {
    throw error instanceof ToolError ? error : notFetched(url, "it broke off", "Try again.");
  });
  // The browser ends the stream of a broken connection like any other, so only the length can tell.
  const least = Number((!headerOf(answer, "content-encoding") && headerOf(answer, "content-length")) || 1);
  if (bytes.length < least) throw notFetched(url, "it broke off", "Try again.");
  access.permit.check(url, "read");
  return { url, mediaType: mediaTypeOf(answer), disposition: headerOf(answer, "content-disposition"), bytes };
}

/**
 * Gets an address as a navigation does, with the same cookies and past the same checkpoint. That happens in a tab
 * which is opened for it and never shows the answer, so the caller's page is not asked to leave.
 */
export async function fetchAsNavigation(from: Access, url: URL): Promise<Fetched> {
  const { parts, step } = from;
  const { privacy, tabs, grants } = parts;
  const { session, tabIds } = step.call;
  const opening = await privacy.clearOpening(from.permit, url, from.tab);
  const tabId = await tabs.open({ session, active: false, meantFor: url });
  grants.put({ tabId, session, origins: grants.get(from.tab.tabId)?.origins ?? [] });
  tabIds.add(tabId);
  try {
    const access = new Access(parts, step, tabs.get(tabId));
    return await privacy.during(step, access.tab, async () => {
      await step.call.progress.within(access.tab.attach());
      access.tab.wake();
      await access.untilReady();
      // Servers that guard their files against links from elsewhere look at this.
      const referrer = from.top.site()?.origin === url.origin ? `${url.origin}/` : undefined;
      const answer = await reach(access, url, opening, referrer);
      step.ledger.arrived();
      return take(access, answer);
    });
  } finally {
    tabIds.delete(tabId);
    await dropFailure(tabs.close(tabId));
  }
}
