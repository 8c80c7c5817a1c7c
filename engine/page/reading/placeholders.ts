import { quote } from "@hermes-tabs/shared-protocol/text";
import { isOverlay } from "../dom/presence.ts";
import { closest, collapseSpace, knownScopes, queryKnown } from "../dom/tree.ts";
import { isShown, isVisible } from "../dom/visibility.ts";
import { ANNOUNCERS, ERROR_BOXES, isAnnounced, isComplaint, isError, isShownNotice } from "../elements/notices.ts";
import { BUSY, isInView, saysWait } from "../elements/waiting.ts";
import { isSmall } from "../outline/entry.ts";
import { isPlain, type Line } from "../outline/line.ts";
import { Walk } from "../outline/walk.ts";

// What a page that has just come says of its own state.

const EMPTY_MOUNTS = ":is(#root,#app,#__next,#__nuxt,app-root):empty";
const WORDLESS = "img,svg,canvas,video,iframe,frame,embed,object,input,select,textarea,button";
const NOTICE_BOXES = `${ANNOUNCERS},[class*=flash],[class*=toast],[class*=alert],[class*=error],[class*=message] > .success,div.success`;
/** Placeholders stand in for much of a page, so one with more text than this before it has none. */
const MAX_TEXTS = 600;
const MAX_SPARSE_CHARS = 300;
const MAX_NOTICES = 4;
const MAX_ERROR_BOXES = 16;

/** An application draws its menus first, and its view once that has been fetched. */
function hasEmptyMain(): boolean {
  const mains = queryKnown("main,[role=main]").filter(isShown);
  return mains.length > 0 && mains.every((main) => isSmall(main) && new Walk([main]).allLines().length <= 1);
}

/** `whole`: the page has little else to show. Null where nothing stands in for content that is to come. */
export function findPlaceholder(hasFetchedScript = false): "whole" | "part" | null {
  let [chars, count, isWaiting, showsText] = [0, 0, false, false];
  for (const scope of knownScopes()) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node && count < MAX_TEXTS; node = walker.nextNode()) {
      const holder = node.parentElement;
      const text = holder?.matches("script,style,title,noscript") ? "" : (node as Text).data.trim();
      if (!text) continue;
      count++;
      chars += text.length;
      showsText ||= !holder || isVisible(holder);
      isWaiting ||= saysWait(node as Text);
    }
  }
  isWaiting ||= count < MAX_TEXTS && queryKnown(BUSY).some(isInView);
  if (isWaiting) return chars < MAX_SPARSE_CHARS ? "whole" : "part";
  if (document.scripts.length === 0) return null;
  if (showsText) return hasEmptyMain() ? "part" : null;
  // Many applications keep all of their page from sight until they have started.
  const isBare = document.querySelector("script[src]") && document.body?.querySelector(":not(script)") === null;
  const hasRoom =
    chars > 0 ||
    isBare ||
    hasFetchedScript ||
    queryKnown("div[id]:empty").some(({ clientHeight }) => clientHeight === 0);
  const isBlank = hasRoom && !queryKnown(WORDLESS).some(isVisible);
  return isBlank || (chars === 0 && document.querySelector(EMPTY_MOUNTS)) ? "part" : null;
}

/** Its alerts and flash messages, as lines. */
export function listNotices(): string[] {
  const boxes = queryKnown(NOTICE_BOXES).filter((box) => isAnnounced(box) && isShown(box) && !closest(box, isOverlay));
  const texts = boxes
    .filter((box) => !boxes.some((outer) => outer !== box && outer.contains(box)))
    .flatMap((box) => {
      const lines = new Walk([box]).allLines().filter(isPlain);
      const text = collapseSpace(lines.map(({ name }) => name).join(" "));
      return isComplaint(text) || isShownNotice(box, text) ? text : [];
    });
  return [...new Set(texts.filter(Boolean))].slice(0, MAX_NOTICES).map((text) => `alert ${quote(text, 300)}`);
}

export function errorAmong(lines: Line[]): string | undefined {
  const errors = lines.filter((line) => !line.role && isError(line.node, line.name));
  return errors.length > 0 ? quote([...new Set(errors.map(({ name }) => name))].join(" "), 300) : undefined;
}

export function findError(): string | undefined {
  const boxes = queryKnown(ERROR_BOXES).filter((box) => isSmall(box) && isShown(box));
  return errorAmong(boxes.slice(0, MAX_ERROR_BOXES).flatMap((box) => new Walk([box]).allLines()));
}
