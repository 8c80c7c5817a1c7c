import { shorten } from "@hermes-tabs/shared-protocol/text";
import { Matcher, type Term } from "../../common/search/match.ts";
import { MAX_FOUND, type Score, scoreCandidate, strongMatches } from "../../common/search/rank.ts";
import { frameIdOf } from "../dom/frames.ts";
import { refOf } from "../dom/ids.ts";
import type { Line } from "../outline/line.ts";
import { type InnerFrame, type LineCandidate, readCandidates } from "./candidates.ts";

export interface Found extends Score {
  text: string;
  facts: { ref?: string; role: string; name: string };
  /** Its name alone has every word. */
  hasAllWords: boolean;
  /** Set on a frame's own line, which is not to be shown if the frame is blocked. */
  frameId?: string;
}

export interface Findings {
  /** The best, in the page's order. */
  best: Found[];
  /** How many more were nearly as good. */
  unlisted: number;
}

const MAX_NAME_CHARS = 300;

function hasAllWords(matcher: Matcher, name: string): boolean {
  const { strengths } = matcher.match(name);
  return matcher.terms.every(({ use }, index) => use !== "subject" || strengths[index]);
}

function factsOf({ target, role, name }: Line): Found["facts"] {
  return { ref: target && refOf(target), role, name: shorten(name, MAX_NAME_CHARS) };
}

/** Beside a link that is called so, one that has the words only in its address or row is not meant, unless they say where. */
function withoutIndirectLinks<Match extends { candidate: LineCandidate }>(matcher: Matcher, matches: Match[]): Match[] {
  const isCalledSo = ({ candidate }: Match): boolean => hasAllWords(matcher, candidate.name);
  const [best] = matches;
  if (best?.candidate.role !== "link" || !isCalledSo(best) || matcher.terms.some(({ use }) => use === "filler"))
    return matches;
  return matches.filter((match) => match.candidate.role !== "link" || isCalledSo(match));
}

function rank(terms: Term[], candidates: LineCandidate[]): Findings {
  const matcher = new Matcher(terms);
  const matches = candidates.flatMap((candidate) => {
    const score = scoreCandidate(matcher, candidate);
    return score ? { ...score, candidate } : [];
  });
  const strong = withoutIndirectLinks(matcher, strongMatches(terms, matches));
  const best = strong.slice(0, MAX_FOUND).sort((a, b) => a.candidate.index - b.candidate.index);
  return {
    best: best.map(({ points, found, candidate }) => ({
      points,
      found,
      hasAllWords: candidate.isControl && hasAllWords(matcher, candidate.name),
      text: candidate.describe(matcher),
      facts: factsOf(candidate.line),
      frameId: frameIdOf(candidate.line.node),
    })),
    unlisted: strong.length - best.length,
  };
}

/** The findings for each of the queries, from one walk. */
export function findLines(queries: Term[][], frameName?: string): { findings: Findings[]; frames: InnerFrame[] } {
  const { candidates, frames } = readCandidates(frameName);
  return { findings: queries.map((terms) => rank(terms, candidates)), frames };
}
