import { advise, type find, type Line, quote } from "@hermes-tabs/shared-protocol";
import { parseQuery, splitQuery } from "../../common/search/query.ts";
import { MAX_FOUND } from "../../common/search/rank.ts";
import type { Handler } from "../gate/handler.ts";
import { type Listing, listMatches } from "../steps/reading/search.ts";

/** Each of several things gets at least this many lines. */
const MIN_LINES_EACH = 5;

const PLACE = /^((?:[^"]|"(?:\\.|[^"\\])*")*?)( in ".{20,})$/;

/** Several controls of one row need its words only once. */
function withPlacesOnce(lines: string[]): string[] {
  const parts = lines.map((line) => PLACE.exec(line));
  return parts.map((own, index) =>
    own && own[2] === parts[index - 1]?.[2] ? `${own[1]} in the same` : (lines[index] as string),
  );
}

function linesOf({ lines, missing, unlisted }: Listing, maxLines: number): Line[] {
  if (lines.length === 0) return [advise`Nothing shown on the page matches. Try other words, or ${"read_page"}.`];
  const more = unlisted + Math.max(lines.length - maxLines, 0);
  const isPartial = missing.length > 0;
  return [
    isPartial && `None of these matches ${missing.join(", ")}:`,
    ...withPlacesOnce(lines.slice(0, maxLines)),
    more > 0 && `${more} more match${isPartial ? " in part" : ""}; add a word from the row or section to narrow them.`,
  ].filter((line) => line !== false);
}

function isWhole({ lines, missing }: Listing): boolean {
  return lines.length > 0 && missing.length === 0;
}

export const findElements: Handler<typeof find> = {
  async read(reader, { query }) {
    const things = splitQuery(query);
    const { listings, isComplete } = await listMatches(
      reader,
      [query, ...things].map((each) => parseQuery(each)),
    );
    const [asOne, ...apart] = listings as [Listing, ...Listing[]];
    const maxLines = Math.max(Math.floor(MAX_FOUND / things.length), MIN_LINES_EACH);
    // The button "Go" has every word of "fields, Go button" that is no kind.
    const isOneName = asOne.isOneName && things.every((each) => parseQuery(each).some(({ use }) => use === "subject"));
    const isOne = things.length === 0 || isOneName || (isWhole(asOne) && !apart.every(isWhole));
    // A program would take a near miss for the thing itself.
    const matches = (isOne ? [asOne] : apart).filter(isWhole).flatMap((listing) => listing.matches);
    const lines = isOne
      ? linesOf(asOne, MAX_FOUND)
      : apart.flatMap((listing, index) => [`${quote(things[index] ?? "", 80)}:`, ...linesOf(listing, maxLines)]);
    if (!isComplete) lines.push("A frame is loading or not responding, and was not searched.");
    return { lines, data: { matches }, aboutPage: true };
  },
};
