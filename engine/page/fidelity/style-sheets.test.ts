import fc from "fast-check";
import { expect, test } from "vitest";
import { setPage } from "../testing/page.ts";
import { outline } from "./readers.ts";

/** After this many elements, a walk goes by the style sheets, and asks one of several like elements for all. */
const LONG_START = "<br>".repeat(100);

const compound = fc
  .tuple(
    fc.constantFrom("p", "span", "div", ".a", ".b", "*"),
    fc.constantFrom("", "", "", ":first-child", ":nth-child(2)", "#one", "[data-x=on]", ":has(.b)", ":focus-within"),
  )
  .map((parts) => parts.join(""));
const selector = fc.oneof(
  compound,
  fc.tuple(compound, fc.constantFrom(" ", " > ", " + ", " ~ "), compound).map((parts) => parts.join("")),
);
const declaration = fc.constantFrom(
  "color:white",
  "color:black",
  "color:var(--ink,black)",
  "color:attr(data-ink type(<color>),black)",
  "--ink:white",
  "background:black",
  "background:white",
  "font-size:40%",
  "font-size:calc(7px - sibling-index() * 2px)",
  "opacity:0.2",
  "white-space:pre",
  "cursor:pointer",
  "display:none",
  "display:flex",
  "display:contents",
  "display:inline",
  "float:left",
  "position:absolute",
  "visibility:hidden",
  "margin-left:-9999px",
  "scale:0",
  "text-decoration:line-through",
  "overflow:hidden;height:0",
);
const rule = fc
  .tuple(selector, declaration, fc.constantFrom("", "", "", "", "@container (width < 200px)", "@scope (#one)"))
  .map(([where, what, condition]) => (condition ? `${condition}{${where}{${what}}}` : `${where}{${what}}`));

const attributes = fc.constantFrom(
  ...["", "class=a", "class=a", "class=b", "id=one", "id=two", "data-x=on", "data-x=off"],
  ...["data-ink=white", "data-ink=black", "tabindex=-1", "tabindex=-1"],
);
const elements = (tag, content) =>
  fc
    .array(fc.tuple(attributes, content), { minLength: 2, maxLength: 3 })
    .map((all) => all.map(([written, inner]) => `<${tag} ${written}>${inner}</${tag}>`).join(""));
const sections = elements("div", elements("p", elements("span", fc.constant("some  words "))));

test("a long page reads as a short one does, whatever its style sheets tell apart", async () => {
  const property = fc.asyncProperty(fc.array(rule, { minLength: 1, maxLength: 4 }), sections, async (rules, html) => {
    const containers = "main > div{container-type:inline-size} main > div:last-child{width:150px}";
    const read = async (start) => {
      setPage(`<style>${containers}${rules.join("")}</style><section>${start}</section><main>${html}</main>`);
      [...document.querySelectorAll<HTMLElement>("[tabindex]")].at(-1)?.focus();
      // What was read of the styles is kept until the running code ends.
      await Promise.resolve();
      return outline();
    };
    expect(await read(LONG_START)).toBe(await read("<br>"));
  });
  const twins = ["id=two", "id=one"]
    .map((id) => `<div ${id}>${"<p><span>one</span><span>two</span></p>".repeat(2)}</div>`)
    .join("");
  const examples = [
    ["@container (width < 200px){span{color:white}}"],
    ["p:first-child{--ink:white}", "span{color:var(--ink,black)}"],
    ["p + p{display:none}"],
    ["p + p{display:flex}", "span::after{content:'s'}"],
    ["#one span{display:none}"],
    ["p{font-size:calc(7px - sibling-index() * 2px)}"],
  ].map((rules): [string[], string] => [rules, twins]);
  await fc.assert(property, { numRuns: 250, seed: 7, examples });
});
