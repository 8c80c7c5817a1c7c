import type { Likeness, RowBatch, RowMargins } from "@hermes-tabs/shared-protocol";
import { keepNewest } from "@hermes-tabs/shared-protocol/bounded";
import { quote } from "@hermes-tabs/shared-protocol/text";
import { elementOf, idOf, refOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { collapseSpace } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { givenName } from "../elements/names.ts";
import { mention } from "../outline/describe.ts";
import { queryElements } from "../reading/select.ts";
import { sourceAt, sourceLike, sourceOfMatches, sourcesOnPage } from "./choice.ts";
import { Harvest, type Prospect } from "./harvest.ts";
import { isOff, pagerOf, totalBeside } from "./pager.ts";
import type { Source } from "./source.ts";
import { TableSource } from "./table.ts";

export interface RowsFound {
  like: Likeness;
  score: number;
  /** The chosen one first. */
  mentions: string[];
}

const MAX_HARVESTS = 8;
const MAX_MENTIONS = 4;
/** A list with less than this share of the main one's text is not worth naming. */
const OTHERS_SHARE = 0.1;
const PRINTED_ROWS = 50;
/** By the name that the relay gave each extraction. */
const harvests = new Map<string, Harvest>();

function begin(name: string, source: Source): Harvest {
  const harvest = new Harvest(source);
  harvests.set(name, harvest);
  keepNewest(harvests, MAX_HARVESTS);
  return harvest;
}

function harvestOf(name: string): Harvest {
  const harvest = harvests.get(name);
  if (harvest) return harvest;
  throw new Refusal("stale_ref", { cause: "The page was replaced while its rows were read.", next: "Start anew." });
}

function mentionOf(source: Source): string {
  const { root } = source;
  const label = givenName(root) || collapseSpace(root.querySelector(":scope>caption")?.textContent ?? "");
  const name = label || source.likeness().head;
  const words = name && (label ? quote(name, 60) : `with ${quote(name, 60)}`);
  return [source instanceof TableSource ? "table" : "list", words, `[${refOf(root)}]`].filter(Boolean).join(" ");
}

/** Begins an extraction at the element, at the selector's matches, or at the page's main table or list. */
export function findRows(name: string, { id, selector }: { id?: number; selector?: string }): RowsFound | null {
  const named = (source: Source | undefined): { source: Source; score: number }[] =>
    source ? [{ source, score: source.items().length }] : [];
  const [best, ...others] =
    id !== undefined
      ? named(sourceAt(elementOf(id)))
      : selector !== undefined
        ? named(sourceOfMatches(queryElements(selector).filter(isShown), selector))
        : sourcesOnPage();
  if (!best) return null;
  const worthNaming = others.filter(
    ({ source, score }) => score > (source instanceof TableSource ? 0 : best.score * OTHERS_SHARE),
  );
  const mentions = [best, ...worthNaming].slice(0, MAX_MENTIONS).map(({ source }) => mentionOf(source));
  return { like: begin(name, best.source).like, score: best.score, mentions };
}

export function rewindRows(name: string): void {
  harvestOf(name).rewind();
}

export async function lookAtRows(name: string): Promise<Prospect> {
  const harvest = harvestOf(name);
  const prospect = await harvest.look();
  if (prospect !== "none" && prospect !== "growing") return prospect;
  return harvest.count === (harvest.source.statedTotal() ?? totalBeside(harvest.source)) ? "unscrolled" : prospect;
}

export async function takeRows(name: string, moves: boolean): Promise<RowBatch | null> {
  return (await harvestOf(name).take(moves)) ?? null;
}

export function restoreRows(name: string): void {
  harvestOf(name).restore();
}

export function marginsOfRows(name: string): RowMargins & { nextId?: number } {
  const { source, hasUndrawn } = harvestOf(name);
  const { next, previous, place } = pagerOf(source, source.items());
  return {
    statedTotal: totalBeside(source) ?? source.statedTotal(),
    next: next && { mention: mention(next.element), appends: next.appends, doubtful: next.doubtful },
    nextId: next && idOf(next.element),
    previous: previous && mention(previous),
    place,
    footer: source.footer(),
    undrawn: hasUndrawn,
  };
}

export function isTurnedOff(id: number): boolean {
  return isOff(elementOf(id));
}

/** Changes when other rows are drawn. Null while there are none, or only one that says "Loading". */
export function printOfRows(like: Likeness): string | null {
  const items = sourceLike(like)?.items() ?? [];
  const sample =
    items.length > 2 * PRINTED_ROWS ? [...items.slice(0, PRINTED_ROWS), ...items.slice(-PRINTED_ROWS)] : items;
  const texts = sample.map((item) => collapseSpace(item.textContent ?? "")).filter(Boolean);
  return texts.every((text) => /^(loading|lädt|wird geladen)\b.{0,12}$/i.test(text))
    ? null
    : `${items.length} ${texts}`;
}

/** After a press on "next" or "more". */
export function resumeRows(name: string, like: Likeness): "anew" | "appended" | null {
  if (harvests.get(name)?.hasGrownBelow) return "appended";
  const source = sourceLike(like);
  if (source) begin(name, source);
  return source ? "anew" : null;
}
