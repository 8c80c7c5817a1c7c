import { phraseFinder } from "../../common/search/phrase.ts";
import { elementOf, liveElement } from "../dom/ids.ts";
import { isShown, touchesViewport } from "../dom/visibility.ts";
import { isChecked, isDisabled } from "../elements/roles.ts";
import { formatLine, type Line } from "../outline/line.ts";
import { Walk } from "../outline/walk.ts";
import { withoutSigns } from "../text/marks.ts";
import { queryElements } from "./select.ts";
import { elementOfLine } from "./spans.ts";

const MAX_QUOTED_CHARS = 200;

/** Such as a notice that waits to fade in. Out of view it may only wait to be scrolled to, and a field has a drawing. */
function isFadedOut(line: Line): boolean {
  const element = elementOfLine(line);
  if (!element?.checkVisibility() || element.matches("input,select")) return false;
  return !element.checkVisibility({ opacityProperty: true }) && touchesViewport(element.getBoundingClientRect());
}

/** The line in which any of the texts is shown. */
export function findText(texts: string[], rootId: number | null): string | null {
  const root = rootId === null ? document.documentElement : elementOf(rootId);
  if (!root || !isShown(root)) return null;
  const endsPhrase = phraseFinder(texts);
  const walk = new Walk([root]);
  for (let line: Line | undefined = walk.nextLine(); line; line = walk.nextLine()) {
    // What stands in a field that can be typed in is most likely the agent's own search words.
    const value = line.target?.matches("input:read-write,textarea:read-write")
      ? ""
      : / value=("(\\.|[^"\\])*")/.exec(line.states)?.[1];
    if (endsPhrase(`${withoutSigns(line.name)} ${value ?? ""}`) && !isFadedOut(line))
      return formatLine(line, MAX_QUOTED_CHARS);
  }
  return null;
}

export interface ElementState {
  visible: boolean;
  enabled: boolean;
  checked: boolean;
}

/** One state for each element that the id or selector names now. */
export function elementStates(which: number | string): ElementState[] {
  const elements =
    typeof which === "string" ? queryElements(which) : [liveElement(which)].flatMap((each) => each ?? []);
  return elements.map((element) => ({
    visible: isShown(element),
    enabled: !isDisabled(element),
    checked: isChecked(element),
  }));
}
