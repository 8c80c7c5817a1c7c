import { quote } from "@hermes-tabs/shared-protocol";
import type { Term } from "../../../common/search/match.ts";
import { MAX_FOUND, strongMatches } from "../../../common/search/rank.ts";
import type { Findings, InnerFrame } from "../../../page/api.ts";
import type { Frame } from "../../browser/frame.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { originOf } from "../../policy/urls.ts";
import { askFrame } from "./frame-calls.ts";
import { prepareReading, readableFrame } from "./frames.ts";

export interface Searched<Answer> {
  answers: { frame: Frame; answer: Answer }[];
  /** False if a frame gave no answer. */
  isComplete: boolean;
}

/** What one query found in all frames. */
export interface Listing {
  lines: string[];
  /** The lines as values, for programs. */
  matches: (Findings["best"][number]["facts"] & { text: string })[];
  /** The words that none of the lines has. */
  missing: string[];
  unlisted: number;
  /** All the words are in the best line's name, as with "Terms and conditions". */
  isOneName: boolean;
}

/** Lines that lack a word of the query are likely all wrong, so a few are enough. */
const MAX_NEAR_MISSES = 5;

/** Goes down from frame to frame, so that one that is hidden or behind a dialog is not searched. */
export async function searchFrames<Answer extends { frames: InnerFrame[] }>(
  reader: Reader,
  ask: (frame: Frame, name: [] | [string]) => Promise<Answer>,
  frame = reader.top,
  name: [] | [string] = [],
): Promise<Searched<Answer>> {
  const answer = await askFrame(reader, frame, async () => {
    await prepareReading(reader, frame);
    return ask(frame, name);
  });
  if (!answer) return { answers: [], isComplete: false };
  const inner = await Promise.all(
    answer.frames.flatMap(({ frameId, name }) => {
      const child = readableFrame(reader, frameId);
      return child ? searchFrames(reader, ask, child, [name]) : [];
    }),
  );
  return {
    answers: [{ frame, answer }, ...inner.flatMap(({ answers }) => answers)],
    isComplete: inner.every(({ isComplete }) => isComplete),
  };
}

export function withFrame(frame: Frame, line: string): string {
  const site = frame.parent && frame.site();
  return site ? `${line} (iframe ${originOf(site)})` : line;
}

function listingOf(terms: Term[], findings: Findings[]): Listing {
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
  const isOneName = leading[0]?.hasAllWords === true;
  return {
    lines: shown.map(({ text }) => text),
    matches: shown.map(({ text, facts }) => ({ ...facts, text })),
    missing: missing.map(({ word }) => quote(word)),
    unlisted,
    isOneName,
  };
}

/** The best lines for each of the queries. */
export async function listMatches(
  reader: Reader,
  queries: Term[][],
): Promise<{ listings: Listing[]; isComplete: boolean }> {
  const { answers, isComplete } = await searchFrames(reader, (frame, name) =>
    reader.page(frame).findLines(queries, ...name),
  );
  const listings = queries.map((terms, index) =>
    listingOf(
      terms,
      answers.map(({ frame, answer }) => {
        const { best, unlisted } = answer.findings[index] as Findings;
        const readable = best.filter(({ frameId }) => !frameId || readableFrame(reader, frameId));
        return { best: readable.map((found) => ({ ...found, text: withFrame(frame, found.text) })), unlisted };
      }),
    ),
  );
  return { listings, isComplete };
}
