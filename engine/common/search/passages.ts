import { Matcher, type Term } from "./match.ts";
import type { Passage } from "./passage.ts";

const MIN_SHARE_OF_BEST = 0.7;
const HEADING_WEIGHT = 0.9;
/** How much is given of what follows a matching heading, term or table's head, which is about it without saying so. */
const SECTION_CHARS = 2_000;

interface Place {
  passage: Passage;
  /** The indexes of the headings above it, and of its table's head. */
  above: number[];
  own: number[];
}

function placesOf(passages: Passage[], matcher: Matcher): Place[] {
  let headings: { index: number; level: number }[] = [];
  let tableHead: number[] = [];
  return passages.map((passage, index) => {
    const { level, kind } = passage;
    if (level) headings = headings.filter((heading) => heading.level < level);
    if (kind !== "row") tableHead = [];
    const above = [...headings.map((heading) => heading.index), ...tableHead];
    if (level) headings.push({ index, level });
    if (kind === "head") tableHead = [index];
    // A link's address is no part of what the passage says.
    return { passage, above, own: matcher.match(passage.text.replace(/\]\(\S*\)/g, " ")).strengths };
  });
}

/** A word that few passages have says more about one of them. */
function termWeights(terms: Term[], places: Place[]): number[] {
  return terms.map((term, index) => {
    const count = places.filter(({ own }) => own[index]).length;
    return term.use === "filler" || count === 0 ? 0 : Math.log(1 + places.length / count);
  });
}

function sectionFrom(passages: Passage[], start: number): number[] {
  const level = passages[start]?.level;
  // A short line that is no heading may still be a question or a label, with its answer in the next one.
  const isLabel = /[:?]\**$/.test(passages[start]?.text ?? "");
  const section = isLabel && start + 1 < passages.length ? [start, start + 1] : [start];
  const partKind = passages[start]?.kind === "head" ? "row" : isLabel && passages[start + 1]?.kind === "item" && "item";
  const isPart = (next: Passage): boolean => (level ? !next.level || next.level > level : next.kind === partKind);
  for (let index = start + section.length, chars = 0; chars < SECTION_CHARS; index++) {
    const next = passages[index];
    if (!next || !isPart(next)) break;
    section.push(index);
    chars += next.text.length;
  }
  return section;
}

/** How strongly a passage has a term, itself or in a heading above it. */
function strengthOf({ own, above }: Place, term: number, places: Place[]): number {
  return Math.max(own[term] ?? 0, ...above.map((index) => (places[index]?.own[term] ?? 0) * HEADING_WEIGHT));
}

function scoresOf(places: Place[], weights: number[]): number[] {
  return places.map((place) =>
    weights.some((weight, term) => weight && place.own[term])
      ? weights.reduce((sum, weight, term) => sum + weight * strengthOf(place, term, places), 0)
      : 0,
  );
}

/** A query can name several things, so the words that the best passages lack get a round of their own. */
function bestPlaces(places: Place[], weights: number[]): number[] {
  const scores = scoresOf(places, weights);
  const needed = scores.reduce((best, score) => Math.max(best, score), 0) * MIN_SHARE_OF_BEST;
  if (needed === 0) return [];
  const best = scores.flatMap((score, index) => (score >= needed ? index : []));
  const isAnswered = (term: number): boolean =>
    best.some((index) => strengthOf(places[index] as Place, term, places) > 0);
  return [
    ...best,
    ...bestPlaces(
      places,
      weights.map((weight, term) => (isAnswered(term) ? 0 : weight)),
    ),
  ];
}

function leftOutNote(count: number): Passage[] {
  const what = count === 1 ? "1 weaker match is" : `${count} weaker matches are`;
  return count > 0 ? [{ text: `(${what} left out; ask for fewer words to see more)`, isNote: true }] : [];
}

/** The passages about the query, in the page's order and under their headings. "…" stands for what is left out. */
export function passagesAbout(terms: Term[], passages: Passage[]): Passage[] {
  const places = placesOf(passages, new Matcher(terms));
  const weights = termWeights(terms, places);
  const kept = new Set(bestPlaces(places, weights).flatMap((index) => sectionFrom(passages, index)));
  for (const index of kept) for (const above of places[index]?.above ?? []) kept.add(above);
  const leftOut = scoresOf(places, weights).filter((score, index) => score > 0 && !kept.has(index));
  const shown = passages.flatMap((passage, index) => {
    if (kept.has(index)) return passage;
    const endsRun = kept.has(index - 1) && passage.kind !== "row";
    return endsRun ? { text: "…" } : [];
  });
  return [...leftOutNote(leftOut.length), ...shown];
}
