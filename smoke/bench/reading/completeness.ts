import type { CDPSession, Page, Protocol } from "puppeteer-core";

type AxNode = Protocol.Accessibility.AXNode;

/** How many of the accessibility tree's things there are, and which of them the outline lacks. */
export interface Tally {
  total: number;
  missing: string[];
}

const CONTROL_ROLES = new Set(
  `button link textbox searchbox combobox listbox option checkbox radio switch slider spinbutton tab treeitem menuitem
  menuitemcheckbox menuitemradio DisclosureTriangle Date DateTime InputTime ColorWell`.split(/\s+/),
);
const MARK = "data-control";

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Each word counts as often as it occurs. One that markup splits is found inside the whole word, once. */
function tallyWords(nodes: AxNode[], outline: string): Tally {
  const quoted = (outline.match(/"(?:\\.|[^"\\])*"/g) ?? []).map((text): string => JSON.parse(text));
  const unused = new Map<string, number>();
  for (const word of quoted.flatMap(wordsOf)) unused.set(word, (unused.get(word) ?? 0) + 1);
  const words = nodes.flatMap(({ role, name }) => (role?.value === "StaticText" ? wordsOf(name?.value ?? "") : []));
  const unmatched = words.filter((word) => {
    const left = unused.get(word) ?? 0;
    unused.set(word, Math.max(left - 1, 0));
    return left === 0;
  });
  let rest = [...unused].map(([word, count]) => `${word} `.repeat(count)).join("");
  const missing = unmatched.filter((word) => {
    const isThere = rest.includes(word);
    rest = rest.replace(word, " ");
    return !isThere;
  });
  return { total: words.length, missing };
}

/** The parts of a native field, such as a dropdown's options, are set through the field and count as the field. */
async function markControl(session: CDPSession, { backendDOMNodeId: backendNodeId }: AxNode): Promise<void> {
  const { object } = await session.send("DOM.resolveNode", { backendNodeId });
  await session.send("Runtime.callFunctionOn", {
    objectId: object.objectId,
    functionDeclaration: `function () { (this.closest("select") ?? this).setAttribute("${MARK}", ""); }`,
  });
}

/**
 * Compares an outline with Chromium's accessibility tree. Controls are compared by identity: each is marked in the
 * page, `inspect` tells the refs of the marked elements, and those must stand in the outline, which was read before.
 */
export async function tally(
  page: Page,
  outline: string,
  inspect: (selector: string) => Promise<string>,
): Promise<{ controls: Tally; words: Tally }> {
  // Our own overlay stands beside the body, and is no part of the page.
  await page.$$eval("body ~ *", (elements) => {
    for (const element of elements) element.ariaHidden = "true";
  });
  const session = await page.createCDPSession();
  const nodes = (await session.send("Accessibility.getFullAXTree")).nodes.filter(({ ignored }) => !ignored);
  const controls = nodes.filter(({ role }) => CONTROL_ROLES.has(role?.value));
  await Promise.all(controls.map((node) => markControl(session, node)));
  await session.detach();

  const refs = new Set(outline.match(/\[ref_\d+\]/g));
  const marked = (await inspect(`[${MARK}]`)).match(/^\w.*\[ref_\d+\].*$/gm) ?? [];
  const missing = marked.filter((line) => !refs.has(/\[ref_\d+\]/.exec(line)?.[0] ?? ""));
  const total = await page.$$eval(`[${MARK}]`, (elements) => elements.length);
  if (marked.length < total) throw new Error(`inspect listed ${marked.length} of ${total} marked controls.`);
  return { controls: { total: marked.length, missing }, words: tallyWords(nodes, outline) };
}
