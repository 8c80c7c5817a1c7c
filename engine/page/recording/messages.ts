import { isOverlay } from "../dom/presence.ts";
import { closest, collapseSpace, hasFewerElementsThan, knownScopes, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { ANNOUNCERS, isAnnounced } from "../elements/notices.ts";
import { isEditor } from "../elements/roles.ts";
import { textOf } from "./wording.ts";

export interface Message {
  /** It ends with the word that tells of success, as what follows is mostly about the record. */
  text: string;
  /** The page presents it as a notice. */
  announced: boolean;
}

const SUCCESS =
  /\b(saved|created|sent|added|updated|submitted|deleted|removed|stored|booked|placed|ordered|paid|published|uploaded|recorded|received|success\w*|thanks?|gespeichert|erstellt|gesendet|angelegt|hinzugefügt|aktualisiert|gelöscht|erfolgreich|danke?)\b/i;
const SETBACK = /\b(not|no|never|nothing|fail\w*|error|unable|cannot|nichts?|kein\w*|fehl\w*)\b|n['’]t\b/i;
const UNDER_WAY = /(…|\.\.\.|ing)$/;
const MAX_PARTS = 12;
const MAX_MESSAGES = 200;

function linesThatTellOfSuccess(): Element[] {
  const lines: Element[] = [];
  for (const scope of knownScopes()) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node && lines.length < MAX_MESSAGES; node = walker.nextNode()) {
      if (!SUCCESS.test((node as Text).data)) continue;
      const line = closest(node, (each) => getComputedStyle(each).display !== "inline");
      const holder = line && hasFewerElementsThan(line, MAX_PARTS) ? line : node.parentElement;
      if (holder) lines.push(holder);
    }
  }
  return lines;
}

/** What the page now says about something that has gone well. */
export function shownMessages(): Message[] {
  return [...new Set([...queryKnown(ANNOUNCERS), ...linesThatTellOfSuccess()])].flatMap((element) => {
    if (!isShown(element) || closest(element, (each) => isOverlay(each) || isEditor(each))) return [];
    const whole = collapseSpace(textOf(element));
    const word = SUCCESS.exec(whole);
    const text = word ? whole.slice(0, word.index + word[0].length) : whole;
    const isMessage = text && !SETBACK.test(text) && (word || !UNDER_WAY.test(text));
    return isMessage ? { text, announced: isAnnounced(element) } : [];
  });
}

/** `*` stands for any words. */
export function showsMessage(pattern: string): boolean {
  const parts = pattern.toLowerCase().split("*");
  return shownMessages().some(({ text }) => {
    let at = 0;
    return parts.every((part) => {
      const found = text.toLowerCase().indexOf(part.trim(), at);
      at = found + part.trim().length;
      return found >= 0;
    });
  });
}
