import { perRun } from "../dom/per-run.ts";
import { allElements, closest, collapseSpace, contains, hasFewerElementsThan, parentOf } from "../dom/tree.ts";
import { isRendered, isShown } from "../dom/visibility.ts";
import { givenName } from "../elements/names.ts";
import { hasListener, isDisabled } from "../elements/roles.ts";
import { TABLES } from "../outline/cells.ts";
import type { Source } from "./source.ts";

export interface Onward {
  element: Element;
  /** It adds rows below the others. */
  appends: boolean;
  /** It sends a form, as the "Next" of a checkout does, and nothing says that it turns pages. */
  doubtful: boolean;
}

const CONTROLS = "a,button,input[type=submit],input[type=button],[role=button],[role=link],[onclick],[rel~=next]";
const PAGERS = "[class*=pagin i],[class*=pager i],[class*=paging i],[aria-label*=pagin i],[id*=pagin i],[id*=pager i]";
const OTHER_WIDGETS =
  "[class*=carousel i],[class*=swiper i],[class*=slick i],[class*=calendar i],[class*=datepicker i],[aria-roledescription=carousel]";
const CURRENT =
  "[aria-current]:not([aria-current=false]),.active,.current,.selected,[class*=-active],[class*=-current]";
const ARROWS = /^[\s<>‹›«»←→⟨⟩❮❯▶◀▸◂]+|[\s<>‹›«»←→⟨⟩❮❯▶◀▸◂.…]+$/gu;
const NEXT =
  /^((go to )?(the )?next( page| \d+( \w+)?| results)?|older( \w+)?|weiter|vor|(zur )?nächsten?( seite)?|(page )?suivante?|(página )?siguiente|volgende( pagina)?|successiv[ao]|próxima|次へ|下一页)$/;
const PREVIOUS =
  /^((go to )?(the )?prev(ious)?( page)?|newer( \w+)?|(zur )?vorherigen?( seite)?|(page )?précédente?|(página )?anterior|vorige( pagina)?)$/;
const MORE = /^((load|show|view|see) (\d+ )?more( \w+)?|more( results)?|(mehr|weitere)( \p{L}+)? (laden|anzeigen))$/u;
const NUMBER = String.raw`(\d{1,3}(?:[.,'\u00a0\u202f ]\d{3})+|\d+)`;
const THINGS = "results|rows|entries|items|records|ergebnisse|einträge|treffer|zeilen";
const TOTALS = [
  String.raw`\d\s*(?:-|–|—|to|bis)\s*[\d.,]+\s+(?:\p{L}+\s+)?(?:of|von|/|sur|de)\s+${NUMBER}`,
  String.raw`(?:showing|zeige|loaded)\s+[\d.,]+\s+(?:of|von)\s+${NUMBER}`,
  String.raw`(?<!(?:show|next|per|top|more) )(?<![\d.,])${NUMBER}\s+(?:${THINGS})\b(?!\s*(?:per|pro|/|selected))`,
  String.raw`(?<![\d.,])${NUMBER}\s+\p{L}+\s+(?:in total|total|found|insgesamt)\b`,
].map((pattern) => new RegExp(pattern, "iu"));
/** In a pager, any things may be counted: "618 customers". */
const COUNT_OF_THINGS = new RegExp(String.raw`^${NUMBER} (?!pages|seiten)\p{L}+$`, "iu");
const MAX_PAGER_ELEMENTS = 100;
const MAX_MARGIN_CHARS = 2_000;
const MAX_MARGIN_LEVELS = 5;

function namesOf(control: Element): string[] {
  const icon = control.querySelector("img,svg,[aria-label],[title]");
  const names = [control.textContent, givenName(control), control.getAttribute("title"), icon && givenName(icon)];
  return names.map((name) => collapseSpace(name ?? "").toLowerCase()).filter(Boolean);
}

function isCalled(control: Element, pattern: RegExp): boolean {
  return namesOf(control).some((name) => pattern.test(name.replace(ARROWS, "")));
}

export function isOff(control: Element): boolean {
  const marked = [control, control.parentElement].some((each) => /(^|[\s_-])disabled\b/.test(each?.className ?? ""));
  const isDeadLink = control.localName === "a" && !control.hasAttribute("href") && !hasListener(control);
  return isDisabled(control) || marked || isDeadLink || getComputedStyle(control).pointerEvents === "none";
}

function pageNumberOf(element: Node | null | undefined): number {
  return Number(/^\s*(\d{1,6})\s*$/.exec(element?.textContent ?? "")?.[1]);
}

/** Where no class marks the present page, it is the only number that is no link. */
const presentPageIn = perRun((row: Element): number => {
  const marked = [...row.querySelectorAll(CURRENT)].find(pageNumberOf);
  if (marked || !hasFewerElementsThan(row, MAX_PAGER_ELEMENTS)) return pageNumberOf(marked);
  const plain = [row, ...row.querySelectorAll("*")].filter((each) => !each.closest(`${CONTROLS},select,table`));
  const texts = plain.flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text));
  const [only, other] = texts.filter(pageNumberOf);
  return other ? Number.NaN : pageNumberOf(only);
});

/** How many pages on it leads, where it is one of a row of page numbers. */
function stepOf(control: Element): number {
  if (!pageNumberOf(control)) return Number.NaN;
  const staysOnPath = control instanceof HTMLAnchorElement && control.pathname === location.pathname && control.search;
  const row = (control.closest(`${PAGERS},nav`) ?? (staysOnPath ? control.parentElement : null))?.parentElement;
  const around = row ? closest(control, (each) => each === row || presentPageIn(each) > 0) : undefined;
  return around ? pageNumberOf(control) - presentPageIn(around) : Number.NaN;
}

/** Lower is surer: "»" stands for the last page where there is a "›" too. */
function rankOf(control: Element): number {
  const signs = [
    isCalled(control, NEXT) || control.matches("[rel~=next]"),
    isCalled(control, MORE),
    namesOf(control).every((name) => /^[>›→❯▶▸⟩]$/u.test(name)) &&
      (namesOf(control).length > 0 || control.matches(`:is(${PAGERS}) :is([class*=next i],[class*=next i]>*)`)),
    stepOf(control) === 1,
    namesOf(control).some((name) => name === "»" || name === ">>"),
  ];
  return signs.indexOf(true);
}

function isBefore(one: Element, other: Element): boolean {
  return (one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

/** The controls around the rows, nearest first, without those that stand by another table. */
function* controlsAround({ root }: Source, items: Element[]): Generator<Element[]> {
  const own = new Set(items.filter((item) => !item.matches(PAGERS) && !isCalled(item, MORE)));
  const [first = root] = items;
  for (let scope: Element | undefined = root; scope; scope = parentOf(scope)) {
    const elements = allElements(scope);
    const others = elements.filter(
      (each) => each.matches(TABLES) && !contains(each, root) && !contains(root, each) && each.querySelector("td"),
    );
    const isOthers = (control: Element): boolean =>
      others.some((table) => isBefore(table, control) && (isBefore(first, table) || isBefore(control, first)));
    yield elements.filter(
      (each) =>
        (each.matches(CONTROLS) || hasListener(each)) &&
        !closest(each, (outer) => own.has(outer)) &&
        (each.textContent?.length ?? 0) < 60 &&
        !each.closest(OTHER_WIDGETS)?.matches(":not(body)") &&
        !isOthers(each) &&
        isShown(each),
    );
  }
}

function sendsForm(control: Element): boolean {
  const isSubmit = (control instanceof HTMLButtonElement || control instanceof HTMLInputElement) && control.form;
  return isSubmit ? control.type === "submit" && isSubmit.getAttribute("method")?.toLowerCase() === "post" : false;
}

export interface Pager {
  next?: Onward;
  previous?: Element;
  /** What it says of the present page. */
  place: string;
}

export function pagerOf(source: Source, items: Element[]): Pager {
  for (const controls of controlsAround(source, items)) {
    const isBack = (control: Element): boolean => isCalled(control, PREVIOUS) || stepOf(control) === -1;
    const ranks = controls.map(rankOf);
    const best = Math.min(...ranks.filter((rank) => rank >= 0));
    const element = controls.findLast((_, index) => ranks[index] === best);
    const previous = controls.find(isBack);
    const anchor = element ?? previous;
    if (!anchor) continue;
    const around = anchor.closest(PAGERS)?.parentElement ?? anchor.parentElement?.parentElement ?? anchor;
    const place = `${textBeside(around, source.root)} ${around.querySelector(CURRENT)?.textContent?.slice(0, 9) ?? ""}`;
    const isPager = anchor.closest(PAGERS) !== null || /page|seite/i.test(`${place} ${namesOf(anchor)}`);
    const next = element && { element, appends: isCalled(element, MORE), doubtful: sendsForm(element) && !isPager };
    return {
      next: element && isOff(element) ? undefined : next,
      previous: previous && !isOff(previous) ? previous : undefined,
      place,
    };
  }
  return { place: "" };
}

/** The drawn text of `scope`, without that of `left`. */
function textBeside(scope: Element, left: Element): string {
  const texts: string[] = [];
  let chars = 0;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
    const isOut = node === left || node.matches("select,table") || !isRendered(node);
    return isOut ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
  });
  for (let node = walker.nextNode(); node && chars < MAX_MARGIN_CHARS; node = walker.nextNode()) {
    const text = collapseSpace(node.textContent ?? "");
    if (text) texts.push(text);
    chars += text.length;
  }
  return texts.join(" ");
}

/** As in "1–50 of 500" or "500 results", close to the rows. */
export function totalBeside({ root }: Source): number | undefined {
  const texts = [...root.querySelectorAll(":scope>caption,:scope>tfoot")].map((part) => textBeside(part, root));
  let pager: Element | null = null;
  let scope = parentOf(root);
  for (let level = 0; scope && level < MAX_MARGIN_LEVELS; level++, scope = parentOf(scope)) {
    if ([...scope.querySelectorAll(TABLES)].filter((table) => table.querySelector("td")).length > 1) break;
    texts.push(textBeside(scope, root));
    pager ??= scope.querySelector(PAGERS);
  }
  const own = [...(pager?.childNodes ?? [])].filter((node) => node instanceof Text);
  const [stated] = [
    ...TOTALS.flatMap((pattern) => texts.flatMap((text) => pattern.exec(text)?.[1] ?? [])),
    ...own.flatMap(({ data }) => COUNT_OF_THINGS.exec(collapseSpace(data))?.[1] ?? []),
  ];
  return stated === undefined ? undefined : Number(stated.replace(/\D/g, ""));
}
