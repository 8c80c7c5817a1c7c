import { ALT, CONTROL, type Keystroke, META, SHIFT } from "./keys.ts";

// On macOS the system, not the page, carries out editing shortcuts, so they have to be named.

export const MAC_SHORTCUTS = new Map(
  Object.entries({ a: "selectAll", c: "copy", x: "cut", v: "paste", z: "undo", Z: "redo" }),
);

const BY_MODIFIER: Record<number, Record<string, string>> = {
  [META]: {
    ArrowLeft: "moveToLeftEndOfLine",
    ArrowRight: "moveToRightEndOfLine",
    ArrowUp: "moveToBeginningOfDocument",
    ArrowDown: "moveToEndOfDocument",
    Backspace: "deleteToBeginningOfLine",
  },
  [ALT]: {
    ArrowLeft: "moveWordLeft",
    ArrowRight: "moveWordRight",
    ArrowUp: "moveToBeginningOfParagraph",
    ArrowDown: "moveToEndOfParagraph",
    Backspace: "deleteWordBackward",
    Delete: "deleteWordForward",
  },
  [CONTROL]: { e: "moveToEndOfParagraph", k: "deleteToEndOfParagraph", d: "deleteForward", h: "deleteBackward" },
};

export function macCommandOf({ key, modifiers }: Keystroke): string | undefined {
  const held = modifiers & ~SHIFT;
  const command = (held === META && MAC_SHORTCUTS.get(key)) || BY_MODIFIER[held]?.[key];
  return modifiers & SHIFT && command?.startsWith("move") ? `${command}AndModifySelection` : command;
}
