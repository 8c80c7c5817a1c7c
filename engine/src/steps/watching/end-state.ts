import { type Change, type Line, type View, wordLines } from "@hermes-tabs/shared-protocol";
import { textsOf, textsOfGone } from "../../../common/many-changes.ts";
import { MORE_CHANGED } from "../../gate/news/meanwhile.ts";
import { abridge } from "../reading/abridge.ts";

const MAX_CHANGE_CHARS = 3_000;
const MAX_CHARS_BESIDE_READ = 400;

export type Extent = "whole" | "part" | "matches";

export function isView(line: Line): line is View {
  return typeof line !== "string" && "shown" in line;
}

/** The line that says what a step did to a named element, which takes no further steps once its page has gone. */
function withoutRef(line: Line): Line {
  return typeof line === "string" ? line.replace(/^([A-Z][\w -]* "(?:\\.|[^"\\])*") \[ref_\d+\]/, "$1") : line;
}

/** What several steps have changed in all. What came and went between them is left out. */
function netOf(steps: Change[][]): Change[] {
  const net = new Set<Change>();
  const [standing, gone] = [new Map<string, Change[]>(), new Map<string, Change[]>()];
  const take = (from: typeof standing, key: string | undefined): Change | undefined => {
    const change = from.get(key ?? "")?.pop();
    if (change) net.delete(change);
    return change;
  };
  const put = (into: typeof standing, key: string, change: Change): void => {
    net.add(change);
    into.set(key, [...(into.get(key) ?? []), change]);
  };
  for (const changes of steps) {
    const earlier = changes.map(({ was }) => take(standing, was));
    for (const [index, change] of changes.entries()) {
      const { is, isNotice } = change;
      const first = earlier[index];
      const was = first ? first.was : change.was;
      if (is === undefined) {
        if (was !== undefined) put(gone, was, change);
      } else if (is !== was && !(was === undefined && take(gone, is))) {
        put(standing, is, {
          is,
          was,
          isNotice,
          isRenewal: change.isRenewal && (!first || first.isRenewal),
          text: was === undefined ? change.text.replace(/^~/, "+") : change.text,
        });
      }
    }
  }
  return [...net];
}

/** One diff for the views of several steps on one page. Their notices have been told. */
export function joinViews(views: View[]): Line[] {
  const net = netOf(views.map(({ changes = [] }) => changes)).filter(
    ({ isNotice, is }) => !isNotice || is === undefined,
  );
  const [news, gone] = [net.filter(({ is }) => is !== undefined), net.filter(({ is }) => is === undefined)];
  // Where not all fit, those of the last step come first, such as the dialog that it has opened.
  const fits = textsOf(news).join("").length <= MAX_CHANGE_CHARS;
  const latest = new Set(views.at(-1)?.changes?.map(({ is }) => is));
  const texts = textsOf(
    fits ? news : news.toSorted((one, other) => Number(latest.has(other.is)) - Number(latest.has(one.is))),
  );
  let chars = 0;
  const told = texts.filter((text) => {
    chars += text.length;
    return chars - text.length <= MAX_CHANGE_CHARS;
  });
  const isCut = told.length < texts.length || views.some(({ isPartial }) => isPartial);
  return [
    ...abridge(told),
    ...textsOfGone(gone.map(({ text }) => text)),
    views.at(-1)?.focus ?? "",
    isCut ? MORE_CHANGED : "",
  ].filter(Boolean);
}

/**
 * Takes from the lines of several steps in one tab what later ones have outdated, but no notice. `reads` says how much
 * of the page each step reads. Gives each step's lines, and the changes in all that come after them.
 */
export function toEndState(steps: Line[][], reads: (Extent | undefined)[] = []): { steps: Line[][]; inAll: Line[] } {
  const lastLeft = steps.findLastIndex((lines) => lines.some((line) => isView(line) && !line.changes));
  const lastPage = Math.max(lastLeft, reads.lastIndexOf("whole"));
  const views = steps.slice(lastPage + 1).flatMap((lines) => lines.filter(isView));
  const isOutdated = (view: View, frameId: string | undefined): boolean =>
    frameId !== undefined && views.findLastIndex((each) => each.frameId === frameId) > views.indexOf(view);
  const diffs = views.filter(({ isAside }) => !isAside);
  const lasting = diffs.map((view) => ({
    ...view,
    changes: view.changes?.filter(({ frameId }) => !isOutdated(view, frameId)),
  }));
  // An agent that ends on a read has said what it wants of the page.
  const endsOnRead = lastPage < steps.length - 1 && reads.at(-1) !== undefined;
  const isWhole = diffs.length <= 1 && lasting[0]?.changes?.length === diffs[0]?.changes?.length;
  const joined = isWhole ? undefined : joinViews(lasting);
  const isDropped = endsOnRead && wordLines(joined ?? diffs).length > MAX_CHARS_BESIDE_READ;
  const inPlaceOfDropped = reads.at(-1) === "matches" ? [MORE_CHANGED] : [];
  const stands = (view: View, index: number): boolean => {
    if (index <= lastPage) return index === lastPage && !endsOnRead;
    if (view.frameId !== undefined) return !endsOnRead && !isOutdated(view, view.frameId);
    return view.isAside === true || !(joined || isDropped);
  };
  return {
    steps: steps.map((lines, index) =>
      lines
        .map((line) => (index <= lastLeft ? withoutRef(line) : line))
        .flatMap((line) => (isView(line) && !stands(line, index) ? line.notices : line)),
    ),
    inAll: isDropped ? inPlaceOfDropped : (joined ?? []),
  };
}
