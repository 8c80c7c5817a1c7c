import { elementOf, liveElement } from "../dom/ids.ts";
import { collapseSpace } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { isChecked, isDisabled } from "../elements/roles.ts";
import { formatLine, type Line } from "../outline/line.ts";
import { Walk } from "../outline/walk.ts";

const MAX_QUOTED_CHARS = 200;

/** The line in which any of the texts is shown. A text may run on over several lines, as over a link. */
export function findText(texts: string[], rootId: number | null): string | null {
  const root = rootId === null ? document.documentElement : elementOf(rootId);
  if (!root || !isShown(root)) return null;
  const squeeze = (text: string): string => text.replace(/[\s,.;:|()[\]]+/g, "").toLowerCase();
  const wanted = texts.map((text) => squeeze(text) || collapseSpace(text));
  const overlap = Math.max(...wanted.map((text) => text.length));
  const walk = new Walk([root]);
  let tail = "";
  for (let line: Line | undefined = walk.nextLine(); line; line = walk.nextLine()) {
    // What stands in a field that can be typed in is most likely the agent's own search words.
    const value = line.target?.matches("input:read-write,textarea:read-write")
      ? ""
      : / value=("(\\.|[^"\\])*")/.exec(line.states)?.[1];
    tail = tail.slice(-overlap) + squeeze(line.name + (value ?? ""));
    if (wanted.some((text) => tail.includes(text))) return formatLine(line, MAX_QUOTED_CHARS);
  }
  return null;
}

export interface ElementState {
  visible: boolean;
  enabled: boolean;
  checked: boolean;
}

/** Null once the element has left the page. */
export function elementState(id: number): ElementState | null {
  const element = liveElement(id);
  return element ? { visible: isShown(element), enabled: !isDisabled(element), checked: isChecked(element) } : null;
}
