// Which steps of a batch say what page they are on.

import { type Line, MAX_TITLE_CHARS, parseUrl, quote, type Result, showUrl } from "@hermes-tabs/shared-protocol";
import { isView } from "./end-state.ts";

type Page = NonNullable<Result["page"]>;
type Heading = Extract<Line, { heading: unknown }>;

const TITLE_PARTS = /(?= [-–—|•·] )/;

function isHeading(line: Line | undefined): line is Heading {
  return typeof line === "object" && "heading" in line;
}

/** Without the name of the site, which `other` ends with too. */
function ownTitle(title: string, other: string): string {
  const [parts, others] = [title.split(TITLE_PARTS), other.split(TITLE_PARTS)];
  while (parts.length > 1 && parts.at(-1) === others.pop()) parts.pop();
  return parts.join("");
}

function whereIs({ title, url }: Page, last: Page, isRead: boolean): string {
  if (!title) return `at ${showUrl(url)}`;
  const isOfOtherSite = parseUrl(url)?.origin !== parseUrl(last.url)?.origin;
  return `at ${quote(ownTitle(title, last.title), MAX_TITLE_CHARS)}${isRead && isOfOtherSite ? ` ${showUrl(url)}` : ""}`;
}

/**
 * For the steps in one tab. Their one heading names the page that they end on. A step that comes to a page says its
 * title, and its address too where the batch reads another site.
 */
export function withOneHeading(steps: Result[], reads: boolean[]): Result[] {
  const last = steps.at(-1)?.page;
  const readUrls = steps.flatMap(({ page }, index) => (reads[index] ? [page?.url] : []));
  const isNews = steps.some(({ lines: [first] }) => isHeading(first) && first.heading.page);
  return steps.map((step, index) => {
    const [first, ...rest] = step.lines;
    const [page, before] = [step.page, steps[index - 1]?.page];
    if (!isHeading(first) || !page || !last) return step;
    const heading = { tabId: first.heading.tabId, page: index === 0 && isNews ? last : undefined };
    const at = first.heading.page && whereIs(page, last, readUrls.includes(page.url));
    const hasStayed = steps.slice(index).every((later) => later.page?.url === last.url);
    const isTold = hasStayed && (index === 0 || rest.some(isView));
    const isSame = before && at === whereIs(before, last, readUrls.includes(before.url));
    return { ...step, lines: [{ heading }, ...rest, (!isTold && !isSame && at) || ""] };
  });
}

/** The steps by their numbers, with a heading wherever the tab or its page is another. */
export function numbered(steps: Result[]): Line[] {
  let last: Partial<Heading["heading"]> = {};
  return steps.flatMap(({ lines }, index): Line[] => {
    const [first, ...rest] = lines;
    if (!isHeading(first)) return [{ step: index + 1, lines }];
    const { tabId, page = tabId === last.tabId ? last.page : undefined } = first.heading;
    const isNews = tabId !== last.tabId || page?.url !== last.page?.url || page?.title !== last.page?.title;
    last = { tabId, page };
    return [isNews ? first : "", { step: index + 1, lines: rest }];
  });
}
