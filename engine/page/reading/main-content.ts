import { closest, contains, parentOf, queryKnown } from "../dom/tree.ts";
import { isShown } from "../dom/visibility.ts";
import { pageCovers } from "../outline/covers.ts";

export interface Content {
  roots: Element[];
  skip(element: Element): boolean;
}

const NAVIGATION = "nav,[role=navigation],[role=search],[role=banner],[role=contentinfo]";
const MARGINS = "header,footer,aside,[role=complementary]";
const SECTIONS = "article,section,main,[role=main]";
const BOILERPLATE =
  /(^|[\s_-])(nav|navbar|navigation|menu|sidebar|footer|masthead|breadcrumbs?|cookies?|consent|ads?|advert\w*|promo|sponsored|related|share|social|newsletter)($|[\s_-])/i;
/** What has this share of the text is content, whatever it is called. */
const CONTENT_SHARE = 0.5;
const LINK_LIST_SHARE = 0.5;

function textLength(element: Element): number {
  // biome-ignore lint/performance/useDomNodeTextContent: scripts and hidden text must not count.
  return element instanceof HTMLElement ? element.innerText.length : 0;
}

function isMostlyLinks(element: Element): boolean {
  const linked = [...element.querySelectorAll("a")].reduce((sum, link) => sum + textLength(link), 0);
  return linked > textLength(element) * LINK_LIST_SHARE;
}

function outermostShown(selector: string): Element[] {
  return queryKnown(selector).filter(
    (element) => !closest(parentOf(element), (outer) => outer.matches(selector)) && isShown(element),
  );
}

/** The one article of a page that marks no main part, with the title if that stands outside it. */
function soleArticle(page: Element): Element[] {
  const articles = queryKnown("article,[role=article]");
  const needed = articles.length > 0 ? textLength(page) * CONTENT_SHARE : 0;
  const article = articles.find((each) => isShown(each) && textLength(each) > needed);
  if (!article || articles.some((other) => other !== article && other.parentNode === article.parentNode)) return [];
  return article.querySelector("h1") ? [article] : [...outermostShown("h1").slice(-1), article];
}

function isBoilerplate(element: Element, isMarked: boolean): boolean {
  if (element.matches(NAVIGATION)) return true;
  const isMargin = element.matches(MARGINS);
  const names = `${element.getAttribute("id") ?? ""} ${element.getAttribute("class") ?? ""}`;
  const isCalledSo = element.matches("div,ul,section,aside,table,td") && BOILERPLATE.test(names);
  if (!(isMargin || isCalledSo) || element.querySelector("h1")) return false;
  // Inside the content, an aside may be a footnote and a "menu" a restaurant's.
  if (isMarked || element.parentElement?.closest(SECTIONS))
    return /\b(ads?|advert\w*|cookie-\w+)\b/.test(names) || (!element.matches("header") && isMostlyLinks(element));
  return isMargin || isMostlyLinks(element) || !/menu/i.test(names);
}

/** The part of the page that it is about, after any dialog that is open over it. */
export function mainContent(page: Element): Content {
  const mains = outermostShown("main,[role=main]");
  const marked = mains.length > 0 ? mains : soleArticle(page);
  const parts = marked.length > 0 ? marked : [page];
  const dialogs = pageCovers().filter((cover) => !parts.some((part) => contains(cover, part)));
  const roots = [...dialogs, ...parts];
  let contentChars: number | undefined;
  return {
    roots,
    skip(element) {
      if (roots.includes(element) || !isBoilerplate(element, marked.length > 0)) return false;
      contentChars ??= parts.reduce((sum, part) => sum + textLength(part), 0);
      return element.matches(`${NAVIGATION},${MARGINS}`) || textLength(element) <= contentChars * CONTENT_SHARE;
    },
  };
}
