import type { Drawing } from "../outline/drawing.ts";
import type { Look } from "../text/look.ts";
import { keepsSpaces } from "../text/pieces.ts";
import { fenceFor } from "./inline.ts";

const MONOSPACE = /mono|courier|consol|menlo|monaco/i;
/** A whole page can be set like code, and these would be lost in a code block. */
const STRUCTURE = "a[href],h1,h2,h3,h4,h5,h6,table,[role=row],li,iframe,img,input,textarea,select,button,pre";

/** A block of code: a `<pre>`, or one that is set like it. */
export function isListing(look: Look, { block }: Drawing): boolean {
  const { element, style } = look;
  if (element.localName === "pre") return true;
  return block && keepsSpaces(look) && MONOSPACE.test(style.fontFamily) && !element.querySelector(STRUCTURE);
}

export function languageOf(block: Element): string {
  const holders = [block.querySelector("code"), block, block.parentElement, block.parentElement?.parentElement];
  const classes = holders.map((holder) => holder?.getAttribute("class")).join(" ");
  return /\b(?:language|lang|highlight(?:-source)?)-([\w+#]+)/.exec(classes)?.[1] ?? "";
}

export function codeText(code: string, language = ""): string {
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}
