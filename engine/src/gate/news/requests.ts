import { parseUrl } from "@hermes-tabs/shared-protocol";
import { hasFailed, type PageRequest } from "../../browser/requests.ts";
import { showRequest } from "../../policy/urls.ts";
import type { Onlooker } from "./onlooker.ts";

export const MAX_REQUEST_LINES = 3;

/** The site of the frame that made it. Undefined where the agent may not read that frame, or the page it asks for. */
export function siteOf(onlooker: Onlooker, { frameId, type, url }: PageRequest): URL | undefined {
  const frame = onlooker.tab.frames.get(frameId);
  if (type === "Document" && !onlooker.permit.allows(parseUrl(url), "read")) return undefined;
  return frame && onlooker.mayRead(frame) ? frame.site() : undefined;
}

/** It went to the origin of its own frame. Those to other sites are mostly statistics. */
export function isOwn(onlooker: Onlooker, request: PageRequest): boolean {
  return parseUrl(request.url)?.origin === siteOf(onlooker, request)?.origin;
}

export function describeRequest(request: PageRequest): string {
  const { method, url, status, failure, endedAtMs } = request;
  const which = showRequest(method, url);
  if (hasFailed(request)) return `request failed: ${which} ${status !== undefined && status >= 400 ? status : failure}`;
  if (status !== undefined) return `request answered: ${which} ${status}`;
  return `request ${endedAtMs === undefined ? "still running" : "cancelled"}: ${which}`;
}
