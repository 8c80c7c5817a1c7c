// Which steps of a batch say what page they are on.

import { type Line, MAX_TITLE_CHARS, quote, type Result } from "@hermes-tabs/shared-protocol";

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

/**
 * For the steps in one tab. A page that is read or that the batch ends on has one heading, with its last title. Of any
 * other, the title is enough.
 */
export function withFewHeadings(steps: Result[], reads: boolean[]): Result[] {
  const last = steps.at(-1)?.page;
  const readUrls = steps.flatMap(({ page }, index) => (reads[index] ? [page?.url] : []));
  const asLeft = (index: number): Page | undefined =>
    steps[index + 1] && steps[index + 1]?.page?.url === steps[index]?.page?.url
      ? asLeft(index + 1)
      : steps[index]?.page;
  return steps.map((step, index) => {
    const [first, ...rest] = step.lines;
    const [page, before] = [asLeft(index), steps[index - 1]?.page];
    if (!isHeading(first) || !page) return step;
    const { tabId } = first.heading;
    if ([last?.url, ...readUrls].includes(page.url)) {
      const isNews = before ? before.url !== page.url : first.heading.page || page.title !== step.page?.title;
      return { ...step, lines: [{ heading: { tabId, page: isNews ? page : undefined } }, ...rest] };
    }
    const { title = "" } = first.heading.page ?? {};
    const at = title && title !== before?.title && `at ${quote(ownTitle(title, last?.title ?? ""), MAX_TITLE_CHARS)}`;
    return { ...step, lines: [{ heading: { tabId } }, ...rest, at || ""] };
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
