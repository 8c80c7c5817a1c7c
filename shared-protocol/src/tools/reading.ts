import * as z from "zod";
import { MAX_READ_CHARS } from "../limits.ts";
import { defineTool, namesElement, onElement, onTab, ref } from "./define.ts";

const within = { ref_id: ref.optional(), target: onElement.target, selector: onElement.selector };
const paged = { max_chars: z.int().min(1).max(MAX_READ_CHARS).optional(), cursor: z.string().optional() };

export const readPage = defineTool({
  name: "read_page",
  description:
    'Outline of the page and its frames: text, and controls with refs. ref_id narrows to one element. A long reply ends in "more: cursor=…"; pass that cursor to go on. Actions already report what changed.',
  listing: "core",
  target: "tab",
  effect: "read",
  resendable: true,
  input: z.strictObject({
    filter: z.enum(["all", "interactive", "viewport"]).optional(),
    ...within,
    depth: z.int().min(1).optional(),
    ...paged,
    ...onTab,
  }),
  typed: [],
  example: { filter: "interactive" },
});

export const find = defineTool({
  name: "find",
  description:
    'Find elements by plain words ("search box", "delete in row Ada"), several at once with commas. Returns the best 20 with refs. Cheaper than read_page.',
  listing: "core",
  target: "tab",
  effect: "read",
  resendable: true,
  input: z.strictObject({ query: z.string().trim().min(1).max(1000), ...onTab }),
  typed: [],
  example: { query: "sign in button" },
});

export const getPageText = defineTool({
  name: "get_page_text",
  description:
    "The main content (or scope page: all of it) as Markdown, without refs. query keeps only the passages about it. Reads PDFs too, shown or downloaded; page (3, 3-5) picks pages, image draws one.",
  listing: "core",
  target: "tab",
  effect: "read",
  resendable: true,
  input: z.strictObject({
    format: z.enum(["markdown", "text"]).optional(),
    scope: z.enum(["main", "page"]).optional(),
    query: z.string().max(1000).optional(),
    page: z.string().max(40).optional(),
    image: z.boolean().optional(),
    download: z.string().optional(),
    ...within,
    ...paged,
    ...onTab,
  }),
  typed: [],
  example: { query: "opening hours" },
});

export const inspect = defineTool({
  name: "inspect",
  description:
    "Describe an element: attributes, box, the CSS properties named in styles, and how a field takes text. A selector lists all its matches, with refs.",
  listing: "default",
  target: "tab",
  effect: "read",
  resendable: true,
  input: z
    .strictObject({ ...onElement, styles: z.array(z.string()).max(100).optional(), cursor: paged.cursor, ...onTab })
    .refine((input) => namesElement(input) || input.cursor !== undefined, {
      error: 'give "ref", "target" or "selector"',
    }),
  typed: [],
  example: { ref: "ref_12", styles: ["color"] },
});

const anyText = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]).optional();

export const waitFor = defineTool({
  name: "wait_for",
  description:
    "Wait until text (any of a list) is visible, text_gone is gone, an element reaches a state, or the URL contains url. ref_id narrows the text's search. timeout in seconds (10).",
  listing: "core",
  target: "tab",
  effect: "read",
  resendable: true,
  input: z
    .strictObject({
      text: anyText,
      text_gone: anyText,
      ...onElement,
      state: z
        .enum(["visible", "hidden", "attached", "detached", "enabled", "disabled", "checked", "unchecked"])
        .optional(),
      url: z.string().min(1).optional(),
      ref_id: ref.optional(),
      timeout: z.number().min(0).optional(),
      ...onTab,
    })
    .refine((input) => namesElement(input) || (input.text ?? input.text_gone ?? input.url) !== undefined, {
      error: 'give "text", "text_gone", "ref", "target", "selector" or "url"',
    }),
  typed: [],
  example: { text: "Saved" },
});
