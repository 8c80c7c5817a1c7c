import { closest, collapseSpace, knownScopes, parentOf } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { POPUP_ENTRIES } from "./evidence.ts";
import { ownTexts } from "./widget.ts";

// A dropdown may keep its caption, and have its choice shown in another part of the page.

const MAX_ECHOES = 200;
const MAX_ECHO_CHARS = 300;
/** An offer is no choice, and a complaint about one does not show it as made. */
const NO_ECHO = `${POPUP_ENTRIES},[role=listbox],[role=menu],[role=alert]`;

function holdersOf(label: string): Set<Element> {
  const wanted = collapseSpace(label).toLowerCase();
  const holders = new Set<Element>();
  for (const scope of knownScopes()) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (holders.size < MAX_ECHOES && walker.nextNode()) {
      const text = walker.currentNode.nodeValue ?? "";
      const holder =
        text.length <= MAX_ECHO_CHARS && text.toLowerCase().includes(wanted) && parentOf(walker.currentNode);
      if (holder) holders.add(holder);
    }
  }
  return holders;
}

/** For each label, the short texts outside any list that hold it. */
export function echoesOf(labels: string[]): string[][] {
  return labels.map((label) =>
    [...holdersOf(label)]
      .filter((holder) => isShown(holder) && !closest(holder, (each) => each.matches(NO_ECHO)))
      .flatMap(ownTexts),
  );
}
