import { advise, type find, quote } from "@hermes-tabs/shared-protocol";
import type { Term } from "../../common/search/match.ts";
import { parseQuery } from "../../common/search/query.ts";
import { MAX_FOUND, strongMatches } from "../../common/search/rank.ts";
import type { Findings } from "../../page/api.ts";
import type { Frame } from "../browser/frame.ts";
import type { Handler } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { originOf } from "../policy/urls.ts";
import { askFrame } from "../steps/reading/frame-calls.ts";
import { prepareReading, readableFrame } from "../steps/reading/frames.ts";

/** Lines that lack a word of the query are likely all wrong, so a few are enough. */
const MAX_NEAR_MISSES = 5;

/** Goes down from frame to frame, so that one that is hidden or behind a dialog is not searched. */
async function search(reader: Reader, frame: Frame, terms: Term[], name?: string): Promise<(Findings | undefined)[]> {
  const findings = await askFrame(reader, frame, async () => {
    await prepareReading(reader, frame);
    return reader.page(frame).findLines(terms, ...(name === undefined ? [] : [name]));
  });
  if (!findings) return [undefined];
  const site = frame === reader.top ? undefined : frame.site();
  const best = findings.best
    .filter(({ frameId }) => !frameId || readableFrame(reader, frameId))
    .map((found) => (site ? { ...found, text: `${found.text} (iframe ${originOf(site)})` } : found));
  const inner = findings.frames.map(({ frameId, name }) => {
    const child = readableFrame(reader, frameId);
    return child ? search(reader, child, terms, name) : [];
  });
  return [{ ...findings, best }, ...(await Promise.all(inner)).flat()];
}

export const findElements: Handler<typeof find> = {
  async read(reader, { query }) {
    const terms = parseQuery(query);
    const answers = await search(reader, reader.top, terms);
    const findings = answers.flatMap((answer) => answer ?? []);
    const strong = strongMatches(
      terms,
      findings.flatMap(({ best }) => best),
    );
    const leading = strong.slice(0, MAX_FOUND);
    const missing = terms.filter(
      (term, index) => term.use === "subject" && !leading.some(({ found }) => found.includes(index)),
    );
    const shown = missing.length > 0 ? leading.slice(0, MAX_NEAR_MISSES) : leading;
    const unlisted = findings
      .filter(({ best }) => best.some((found) => strong.includes(found)))
      .reduce((sum, each) => sum + each.unlisted, strong.length - shown.length);
    const lines = [
      shown.length === 0 && advise`Nothing shown on the page matches. Try other words, or ${"read_page"}.`,
      shown.length > 0 &&
        missing.length > 0 &&
        `None of these matches ${missing.map(({ word }) => quote(word)).join(", ")}:`,
      ...shown.map(({ text }) => text),
      unlisted > 0 &&
        `${unlisted} more match${missing.length > 0 ? " in part" : ""}; add a word from the row or section to narrow them.`,
      findings.length < answers.length && "A frame is loading or not responding, and was not searched.",
    ];
    return { lines: lines.filter((line) => line !== false), aboutPage: true };
  },
};
