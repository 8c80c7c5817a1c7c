import { closest, hasFewerElementsThan } from "../dom/tree.ts";

export const ANNOUNCERS = "[role=alert],[role=status]";
const NOTICE_CLASS = /toast|flash|snackbar|notif|notice|alert|success|error|warning/i;
const MAX_NOTICE_PARTS = 24;
const COMPLAINT =
  /\b(error|fail(ed|ure)|invalid|refused|rejected|denied|required|duplicate|already|must|cannot|can['’]t|could ?n[o'’]t|not (saved|found|allowed|valid)|fehler\w*|ungültig\w*)\b/i;

/** The page presents it as a message: in a live region, or in a box that is called one. */
export function isAnnounced(node: Node): boolean {
  const isNotice = (each: Element): boolean =>
    each.matches(`${ANNOUNCERS},[aria-live]`) || NOTICE_CLASS.test(each.getAttribute("class") ?? "");
  return closest(node, (each) => isNotice(each) && hasFewerElementsThan(each, MAX_NOTICE_PARTS)) !== undefined;
}

export function isComplaint(text: string): boolean {
  return COMPLAINT.test(text);
}
