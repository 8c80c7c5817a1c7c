import { idOf } from "../dom/ids.ts";
import { allElements, contains, hasFewerElementsThan } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { fieldOf } from "./identity.ts";
import { bestChoice } from "./matching.ts";
import { ownTexts, widgetOf } from "./widget.ts";

// The choices of a dropdown that takes several, where they stand in a row with its input.

export interface Chips {
  /** For each wanted label, whether it is a chip already. */
  held: boolean[];
  surplus: { label: string; removerId: number | undefined }[];
}

interface Chip {
  element: Element;
  label: string;
  remover: Element | undefined;
}

const MAX_CHIP_ELEMENTS = 20;
const REMOVES = /remove|delete|close(?!d)|entfernen/i;
const CROSS = /^[×✕✖x]$/;

function isRemover(element: Element): boolean {
  const names = ["class", "aria-label", "title"].map((attribute) => element.getAttribute(attribute));
  return REMOVES.test(names.join(" ")) || CROSS.test(ownTexts(element).join(""));
}

/** A list below a field, such as a team's members, has crosses too, and must not be emptied. */
function standsInRow(element: Element, box: Element): boolean {
  const [own, outer] = [getComputedStyle(element), getComputedStyle(box)];
  if (outer.display.endsWith("flex")) return outer.flexDirection === "row";
  return own.display.startsWith("inline") || own.float !== "none";
}

function asChip(element: Element): Chip | undefined {
  if (element.matches("label,[aria-live]") || !hasFewerElementsThan(element, MAX_CHIP_ELEMENTS)) return undefined;
  const parts = allElements(element).filter(isShown);
  const remover = parts.find((part) => part !== element && isRemover(part));
  const [label, ...more] = parts.filter((part) => !(remover && contains(remover, part))).flatMap(ownTexts);
  return label && more.length === 0 ? { element, label, remover } : undefined;
}

function chipsBeside(inner: Element, widget: Element): Chip[] {
  const box = inner.parentElement;
  if (!box || inner === widget) return [];
  const neighbours = [...box.children].filter((each) => each !== inner && standsInRow(each, box));
  return [...neighbours.flatMap((each) => asChip(each) ?? []), ...chipsBeside(box, widget)];
}

/**
 * Chips are the field's only where a wanted choice is one of them, or where nothing is wanted. One without a cross is
 * known by being drawn like a wanted choice, if the field `takesSeveral`.
 */
export function readChips(id: number, wanted: string[], takesSeveral: boolean): Chips {
  const field = fieldOf(id);
  const chips = chipsBeside(field, widgetOf(field));
  const chosen = wanted.map((label) => bestChoice(chips, label));
  const isSurplus = ({ element, remover }: Chip): boolean => {
    const models = chosen.filter((model) => model?.element.parentElement === element.parentElement);
    if (remover) return wanted.length === 0 || models.some((model) => model?.remover);
    return (
      takesSeveral && element.className !== "" && models.some((model) => model?.element.className === element.className)
    );
  };
  return {
    held: chosen.map((chip) => chip?.remover !== undefined),
    surplus: chips
      .filter((chip) => !chosen.includes(chip) && isSurplus(chip))
      .map(({ label, remover }) => ({ label, removerId: remover && idOf(remover) })),
  };
}
