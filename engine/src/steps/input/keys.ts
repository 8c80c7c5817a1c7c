import { quote, ToolError } from "@hermes-tabs/shared-protocol";

/** One press on a US keyboard. */
export interface Keystroke {
  key: string;
  code: string;
  keyCode: number;
  /** What it types, if anything. */
  text: string;
  /** CDP's bits: Alt 1, Control 2, Meta 4, Shift 8. */
  modifiers: number;
}

export const ALT = 1;
export const CONTROL = 2;
export const META = 4;
export const SHIFT = 8;

export const MODIFIER_KEYS = [
  { bit: CONTROL, key: "Control", code: "ControlLeft", keyCode: 17, names: ["ctrl", "control", "ctl", "strg"] },
  { bit: ALT, key: "Alt", code: "AltLeft", keyCode: 18, names: ["alt", "option", "opt"] },
  {
    bit: META,
    key: "Meta",
    code: "MetaLeft",
    keyCode: 91,
    names: ["meta", "cmd", "command", "super", "win", "mod", "controlormeta"],
  },
  { bit: SHIFT, key: "Shift", code: "ShiftLeft", keyCode: 16, names: ["shift"] },
];

/** Unshifted and shifted character, code, key code. */
const PUNCTUATION: [string, string, number][] = [
  ["`~", "Backquote", 192],
  ["-_", "Minus", 189],
  ["=+", "Equal", 187],
  ["[{", "BracketLeft", 219],
  ["]}", "BracketRight", 221],
  ["\\|", "Backslash", 220],
  [";:", "Semicolon", 186],
  ["'\"", "Quote", 222],
  [",<", "Comma", 188],
  [".>", "Period", 190],
  ["/?", "Slash", 191],
  [" ", "Space", 32],
];
const CHARACTER_KEYS: [string, string, number][] = [
  ...PUNCTUATION,
  ...[...")!@#$%^&*("].map((shifted, digit): [string, string, number] => [
    `${digit}${shifted}`,
    `Digit${digit}`,
    48 + digit,
  ]),
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter): [string, string, number] => [
    letter.toLowerCase() + letter,
    `Key${letter}`,
    letter.charCodeAt(0),
  ]),
];
const NAMED_KEYS: [string, number][] = [
  ...Object.entries({
    Backspace: 8,
    Tab: 9,
    Enter: 13,
    Pause: 19,
    CapsLock: 20,
    Escape: 27,
    PageUp: 33,
    PageDown: 34,
    End: 35,
    Home: 36,
    ArrowLeft: 37,
    ArrowUp: 38,
    ArrowRight: 39,
    ArrowDown: 40,
    Insert: 45,
    Delete: 46,
    ContextMenu: 93,
  }),
  ...Array.from({ length: 12 }, (_, index): [string, number] => [`F${index + 1}`, 112 + index]),
];
const KEY_SYNONYMS = new Map(
  Object.entries({
    return: "enter",
    kpenter: "enter",
    numpadenter: "enter",
    esc: "escape",
    del: "delete",
    ins: "insert",
    up: "arrowup",
    down: "arrowdown",
    left: "arrowleft",
    right: "arrowright",
    pgup: "pageup",
    pgdn: "pagedown",
    spacebar: "space",
    plus: "+",
  }),
);

/** A character that no US key has is still pressed, as on a layout of its own. */
export function strokeForCharacter(character: string): Keystroke {
  if (character === "\n") return { key: "Enter", code: "Enter", keyCode: 13, text: "\r", modifiers: 0 };
  if (character === "\t") return { key: "Tab", code: "Tab", keyCode: 9, text: "", modifiers: 0 };
  const [pair = "", code = "", keyCode = 0] =
    CHARACTER_KEYS.find(([characters]) => character.length === 1 && characters.includes(character)) ?? [];
  return { key: character, code, keyCode, text: character, modifiers: pair[1] === character ? SHIFT : 0 };
}

function badKey(name: string): ToolError {
  return new ToolError("invalid_input", {
    cause: `${quote(name, 40)} is not a key.`,
    next: 'Give keys such as "Enter", "ctrl+a" or "ArrowDown ArrowDown"; use the type action for text.',
  });
}

function strokeForName(name: string): Keystroke {
  const folded = name.toLowerCase().replace(/(?<=.)[_-](?=.)/g, "");
  const wanted = KEY_SYNONYMS.get(folded) ?? folded;
  if (wanted === "enter") return strokeForCharacter("\n");
  if (/^\P{C}$/u.test(wanted)) return strokeForCharacter([...name].length === 1 ? name : wanted);
  const [key, keyCode] = NAMED_KEYS.find(([each]) => each.toLowerCase() === wanted) ?? [];
  if (key && keyCode) return { key, code: key, keyCode, text: "", modifiers: 0 };
  const character = CHARACTER_KEYS.find(([, code]) => code.toLowerCase() === wanted)?.[0][0];
  if (character) return strokeForCharacter(character);
  const modifier = MODIFIER_KEYS.find(({ names }) => names.includes(wanted));
  if (modifier) return { key: modifier.key, code: modifier.code, keyCode: modifier.keyCode, text: "", modifiers: 0 };
  throw badKey(name);
}

export function parseModifiers(text: string | undefined): number {
  return (text?.split(/[+,\s]+/).filter(Boolean) ?? []).reduce((bits, name) => {
    const modifier = MODIFIER_KEYS.find(({ names }) => names.includes(name.toLowerCase()));
    if (modifier) return bits | modifier.bit;
    throw new ToolError("invalid_input", {
      cause: `${quote(name, 40)} is not a modifier.`,
      next: 'Use ctrl, alt, shift or cmd, as in "ctrl+shift".',
    });
  }, 0);
}

function parseChord(chord: string, held: number): Keystroke {
  const [, prefix = "", name = ""] = /^((?:[^+]+\+)*)(.+)$/su.exec(chord) ?? [];
  const modifiers = held | parseModifiers(prefix);
  const isShortcut = (modifiers & ~SHIFT) !== 0;
  // In "ctrl+A" the capital names the key; it does not ask for Shift.
  let stroke = strokeForName(isShortcut && /^[A-Z]$/.test(name) ? name.toLowerCase() : name);
  const shifted = CHARACTER_KEYS.find(([pair]) => pair[0] === stroke.key)?.[0][1];
  if (modifiers & SHIFT && shifted) stroke = strokeForCharacter(shifted);
  return { ...stroke, modifiers: stroke.modifiers | modifiers, text: isShortcut ? "" : stroke.text };
}

/** Chords separated by spaces, such as `ctrl+a Delete`. */
export function parseKeys(text: string, held = 0): Keystroke[] {
  if (!text.trim()) return [parseChord(text.includes("\n") ? "Enter" : text.includes("\t") ? "Tab" : "Space", held)];
  return text
    .trim()
    .replace(/(?<=[a-z]{2}) \+ (?=\S)/gi, "+")
    .split(/\s+/)
    .map((chord) => parseChord(chord, held));
}

/** Tab and Escape only leave a field, so they are allowed where nothing else is. */
export function onlyLeaves({ key, modifiers }: Keystroke): boolean {
  return (key === "Tab" || key === "Escape") && (modifiers & ~SHIFT) === 0;
}
