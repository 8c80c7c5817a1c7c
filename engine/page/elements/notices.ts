import { closest, hasFewerElementsThan } from "../dom/tree.ts";

export const ANNOUNCERS = "[role=alert],[role=status]";
export const ERROR_BOXES = "[role=alert],[class*=error i],[class*=danger i],[class*=invalid-feedback]";
const NOTICE_CLASS = /toast|flash|snackbar|notif|notice|alert|success|error|warning/i;
/** Their "success" or "warning" is only a colour. */
const COLOURED =
  ".badge,.btn,.label,.tag,:is(tr,td,td *):not([class*=alert]):is(tr:has(td + td + td),tr:has(td + td + td) *)";
const MAX_NOTICE_PARTS = 24;
const COMPLAINT =
  /(?<!\w\.)\b(error|fail(ed|ure)|invalid|refused|rejected|denied|required|duplicate|already|must|cannot|can['’]t|could ?n[o'’]t|not (saved|found|allowed|valid)|fehler\w*|ungültig\w*)\b/i;

/** The page presents it as a message: in a live region, or in a box that is called one. */
export function isAnnounced(node: Node): boolean {
  const isNotice = (each: Element): boolean =>
    each.matches(`${ANNOUNCERS},[aria-live]`) ||
    (NOTICE_CLASS.test(each.getAttribute("class") ?? "") && !each.matches(COLOURED));
  return closest(node, (each) => isNotice(each) && hasFewerElementsThan(each, MAX_NOTICE_PARTS)) !== undefined;
}

/** What only screen readers are told, such as "5 results are available", mostly repeats what the page shows. */
export function isShownNotice(node: Node, text: string): boolean {
  return !/^\[unseen: [^\]]*\]$/.test(text) && isAnnounced(node);
}

export function isComplaint(text: string): boolean {
  return COMPLAINT.test(text);
}

/** A complaint that the page also marks as an error. */
export function isError(node: Node, text: string): boolean {
  const isBox = (each: Element): boolean => each.matches(ERROR_BOXES) && hasFewerElementsThan(each, MAX_NOTICE_PARTS);
  return isComplaint(text) && closest(node, isBox) !== undefined;
}

export function isQuestionOfDialog(node: Node, text: string): boolean {
  return text.includes("?") && closest(node, (each) => each.matches("dialog,[role$=dialog]")) !== undefined;
}
