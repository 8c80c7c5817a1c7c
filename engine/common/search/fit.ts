import type { Matcher, Term } from "./match.ts";
import { type Candidate, roleFit } from "./rank.ts";
import { HELP_HINT } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/** What a step wants of its element, which tells a field from a button of the same name. `open` is a double or right click. */
export type Use = "press" | "open" | "fill" | "read";

/** One word of a target. */
export interface TargetTerm extends Term {
  /** `lead` comes before the first word that says anything. A `link`, such as "in", turns from what to where. */
  part: "lead" | "what" | "link" | "where" | "row";
  /** In "Edit in the second row", the place of that row among its like. */
  rowPlace?: number;
  /** The second "Delete" in "Delete in the Delete dialog", which the element's own name has used up. */
  isRepeat: boolean;
}

export interface Fit {
  /** The greater is meant. Of equals, none is. */
  rank: number;
  /** The words are its whole name, so nothing better can turn up. */
  exact: boolean;
  /** The text in its row of which the words are only a part, as "Ann" is of "Ann Lee". */
  partOf?: string;
  /** The places of the terms that say where it stands. */
  borrowed?: number[];
}

const FIELDS = "textbox searchbox combobox spinbutton slider file date time color listbox radiogroup".split(" ");
const TOGGLES = "checkbox radio switch menuitemcheckbox menuitemradio".split(" ");
const AREAS =
  "main navigation dialog alertdialog table grid treegrid list form region group tabpanel scroller row".split(" ");
/** "Delete all" and "Don't save" are not "Delete" and "Save" at greater length. */
const TURNING_WORDS = new Set(
  wordsOf("all not no don never without off out undo alle alles nicht kein keine nie ohne aus"),
);
const NAMING = { none: 0, part: 1, otherWords: 2, whole: 3 };
const RANK_BASE = 10;

/** 0 for what cannot be used so. Of two that differ here, the lower is not meant however well it is named. */
function usability(use: Use, { role, isControl, details }: Candidate): number {
  if (use === "read") return 1;
  // A checkbox takes its name from the text beside it, which is what opens.
  if (use === "open" && TOGGLES.includes(role)) return 0;
  if (use !== "fill") return isControl ? 2 : 1;
  const opensList = role === "clickable" || (role === "button" && /\b(collapsed|expanded)\b/.test(details));
  if (FIELDS.includes(role) || TOGGLES.includes(role) || opensList) return 2;
  return role === "button" || role === "cell" || role === "group" ? 1 : 0;
}

/** Decides between two that are named equally well. */
function preference(use: Use, { role, isControl }: Candidate): number {
  if (use === "read") return AREAS.includes(role) ? 2 : Number(isControl);
  if (use === "fill") return Number(FIELDS.includes(role));
  return Number(!FIELDS.includes(role) && !AREAS.includes(role));
}

/** A longer name is the one meant only if it has all that is asked for, and does not turn it round. */
function extendsWords(matcher: Matcher<TargetTerm>, named: number[], { name, role }: Candidate): boolean {
  const { terms } = matcher;
  const has = (index: number): boolean => Boolean(named[index]);
  if (terms.some((term, index) => term.part === "what" && term.roles.length === 0 && !has(index))) return false;
  // "Open in browser" is not "Open in editor" beside the word "browser".
  const isLinked = terms.some((term, index) => term.part === "link" && has(index));
  if (isLinked && terms.some((term, index) => term.use === "subject" && !has(index))) return false;
  const asked = terms.map(({ word }) => word);
  // "Folders" names a place, and is not "Delete folder" at greater length.
  // In a script without spaces, any further word may be a "not".
  const turns = (word: string): boolean =>
    TURNING_WORDS.has(word) || asked.includes(`${word}s`) || matcher.restOf(word) !== "";
  return FIELDS.includes(role) || wordsOf(name).every((word) => !turns(word) || asked.includes(word));
}

/** Undefined unless the line accounts for every word. Unlike a score, this never makes do with the nearest. */
export function fitOf(matcher: Matcher<TargetTerm>, use: Use, candidate: Candidate): Fit | undefined {
  const isHelpIcon = candidate.role === "clickable" && candidate.name === "" && HELP_HINT.test(candidate.details);
  // A dropdown without roles shows its choice and a field its placeholder, but each is known by the text beside it.
  const mayHaveLabel =
    !isHelpIcon && use === "fill" && usability(use, candidate) === 2 && !TOGGLES.includes(candidate.role);
  const label = (mayHaveLabel && candidate.label?.()) || "";
  const fits = [fitByName(matcher, use, candidate), label && fitByName(matcher, use, { ...candidate, name: label })];
  return (
    bestFits(fits.flatMap((fit) => fit || []))[0] ?? (label ? fitByName(matcher, use, candidate, label) : undefined)
  );
}

function fitByName(matcher: Matcher<TargetTerm>, use: Use, candidate: Candidate, label = ""): Fit | undefined {
  const { terms } = matcher;
  const { role, isControl } = candidate;
  const usable = usability(use, candidate);
  const whole = matcher.match(candidate.name);
  // The count in "Folders (4)" is no part of the name, unless it is asked for.
  const name = whole.share === 1 ? whole : matcher.match(candidate.name.replace(/(?<=\p{L}) \(\d+\)$/u, ""));
  const needed = [...terms.entries()].filter(([, term]) => term.use !== "filler");
  const what = needed.filter(([, term]) => term.part === "what");
  const isNamed = what.some(([index]) => name.strengths[index]);
  const isNameless = !/\p{L}/u.test(candidate.name);
  // A link's address or a button's id says nothing against the name that a person reads.
  const mayBeCalledOtherwise = isNameless || FIELDS.includes(role) || role === "cell";
  const details = matcher.match(mayBeCalledOtherwise ? `${candidate.details} ${label}` : label).strengths;
  const column = matcher.match(mayBeCalledOtherwise || candidate.isValue ? (candidate.column ?? "") : "").strengths;
  const kinds = what.map(([, term]) => roleFit(term, role));
  const isOwn = ([index, term]: [number, TargetTerm]): boolean =>
    !term.isRepeat &&
    Boolean(name.strengths[index] || details[index] || column[index] || (term.part === "what" && roleFit(term, role)));
  if (!usable || name.misnumbered || !what.some(isOwn)) return undefined;

  const isWhole = isNamed && name.share === 1;
  const isOfKind = kinds.includes(1);
  if (!isWhole && !isControl && !isOfKind && !what.some(([index]) => column[index])) return undefined;
  if (isNamed && !isWhole && !extendsWords(matcher, name.strengths, candidate)) return undefined;
  // What stands around an element may say which it is, but only a nameless one takes its name from there.
  if (!isNamed && !isNameless && !what.every(isOwn)) return undefined;

  const borrowed = needed.filter((entry) => !isOwn(entry));
  const context = borrowed.length > 0 ? candidate.context() : { near: "", far: "", item: "" };
  const item = matcher.match(context.item ?? "");
  const [near, far] = [matcher.match(context.near), matcher.match(context.far)];
  const isNear = ([index, { part }]: [number, TargetTerm]): boolean =>
    (part === "row" ? item : near).strengths[index] === 1;
  const isAround = (entry: [number, TargetTerm]): boolean =>
    isNear(entry) || (entry[1].part !== "row" && far.strengths[entry[0]] === 1);
  if (near.misnumbered || !borrowed.every(isAround)) return undefined;

  const pieces = borrowed.length > 0 ? (candidate.pieces?.() ?? []) : [];
  const named = pieces.filter((piece) => borrowed.some(([index]) => matcher.match(piece).strengths[index] === 1));
  const partOf = named.some((piece) => matcher.match(piece).share === 1) ? undefined : named[0];
  const isLiteral = what.every(([index]) => [0, 1].includes(name.strengths[index] ?? 0));
  const naming = NAMING[isWhole ? (isLiteral ? "whole" : "otherWords") : isNamed ? "part" : "none"];
  const isSelfSufficient = what.every(isOwn);
  // "Add block" beside the word "default" is not meant while a control is called "Add default block".
  const isBestUse = usable === 2 && (isSelfSufficient || !isNamed);
  const criteria = [
    Number(isBestUse),
    Number(!isBestUse && isControl && isWhole && isSelfSufficient),
    usable,
    // "First contact" is that link before it is the first of those named "Contact".
    Number(terms.some(({ ordinal }, index) => ordinal !== undefined && name.strengths[index])),
    Number(isSelfSufficient),
    naming,
    // "Open link" is that button before it is the link "Open".
    Number(isWhole && what.every(([index]) => name.strengths[index])),
    // "textbox" also stands for other fields, but first for itself.
    Number(isOfKind) +
      Number(what.some(([index, { use, word }]) => use === "kind" && (word === role || details[index]))),
    preference(use, candidate),
    Number(borrowed.every(isNear)),
    Number(partOf === undefined),
  ];
  return {
    rank: criteria.reduce((rank, criterion) => rank * RANK_BASE + criterion, 0),
    exact: (use === "read" || usable === 2) && isSelfSufficient && (naming === NAMING.whole || isNameless),
    partOf,
    borrowed: borrowed.map(([index]) => index),
  };
}

/** Those that no other fits better. */
export function bestFits<Fitting extends Fit>(fits: Fitting[]): Fitting[] {
  const top = fits.reduce((most, { rank }) => Math.max(most, rank), 0);
  return fits.filter(({ rank }) => rank === top);
}
