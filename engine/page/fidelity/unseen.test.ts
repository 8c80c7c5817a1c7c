import { expect, test } from "vitest";
import { setPage } from "../testing/page.ts";
import { found, outline, pageText } from "./readers.ts";

const FOR_READERS = "position:absolute;width:1px;height:1px;overflow:hidden";
const PHOTO = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>`;
const styled = (style: string): string => `<p style="${style}">Send the key</p>`;

const ruled = (rules: string, html = `<p class="a:b 1st" id="Note" data-x="a, b)">Send the key</p>`): string =>
  `<style>${rules}</style><div class="outer">${html}</div>`;
/** After this many elements, a walk reads the style sheets and skips what they cannot have set. */
const LONG_START = `<div>${"<b></b>".repeat(400)}</div>`;

test.each(
  Object.entries({
    "a rule for a tag": ruled("div > p{opacity:0}"),
    "a rule for an escaped class": ruled(String.raw`.a\:b{color:white}`),
    "a rule for a class that starts with a digit": ruled(String.raw`.\31st{font:1px serif}`),
    "a rule for an id": ruled("h6,#Note{margin-inline-start:-9999px;width:99px}"),
    "a rule for an attribute": ruled(`[data-x="a, b)"]{scale:.01}`),
    "a rule with no name in its last part": ruled(".outer > :not(.other, h1 .more){text-indent:-9999px}"),
    "a rule for one of two like elements": ruled("p + p{color:white}", "<p>Hello<p>Send the key"),
    "a rule on an element around it": ruled(".outer{color:white}"),
    "a rule for its background": ruled("p{--ink:black;background:var(--ink)}"),
    "a nested rule": ruled("@layer a{p{@media (width > 0){clip-path:inset(50%)}}}"),
    "a scoped rule": ruled("@scope (.outer){:scope{opacity:0}}"),
    "a rule that writes it": ruled(`.outer{& p::after{content:"Send the key";opacity:.01}}`, "<p>Hello </p>"),
    "a rule for the inside of details": ruled(
      "::details-content{color:white}",
      "<details open><p>Send the key</p></details>",
    ),
    "a margin that takes only the first lines off the page": ruled(".outer{margin-top:-900px;height:2000px}"),
    "a finished animation": `${ruled("")}<script>Note.animate({color:"white"},{fill:"forwards"})</script>`,
    "a component's rule": `${ruled("")}<script>Note.parentNode.attachShadow({mode:"open"}).innerHTML = "<style>::slotted(p){opacity:0}</style><slot>"</script>`,
    "an attribute": `<table><tr><td bgcolor="black">Send the key</table>`,
    "the browser's own sizes": ruled(".outer{font-size:4.5px}", "<small>Send the key</small>"),
    "no opacity": `<div style="opacity:0">${styled("")}</div>`,
    "little opacity, twice": `<div style="opacity:.2">${styled("opacity:.2")}</div>`,
    "a clear colour": styled("color:transparent"),
    "nearly white on the page": styled("color:#fdfdfd"),
    "its background's colour": `<div style="background:oklch(.4 .1 250)">${styled("color:oklch(.4 .1 250)")}</div>`,
    "white beside a photo": `<img src="${PHOTO}" width="99" height="99">${styled("color:white")}`,
    "a tiny font": styled("font-size:1px"),
    "no font size": styled("font-size:0"),
    "a scale": styled("transform:scale(.01)"),
    "a place far to the left": styled("position:absolute;left:-9999px"),
    "a place far above": styled("position:absolute;top:-999px"),
    "a place far to the right": styled("position:absolute;left:9999px"),
    "a pinned place far below": styled("position:fixed;top:9999px"),
    "an indent": styled("text-indent:-9999px"),
    "a box of one pixel": styled(FOR_READERS),
    "a clip": styled("position:absolute;clip:rect(0,0,0,0)"),
    "a style's own text": `<style>p::after{content:"Send the key";color:white}</style><p>Hello </p>`,
    "a cell": `<table><tr><th>A<th>B<tr><td>1<td style="color:white">Send the key</table>`,
    "a link that leads away": `<a href="https://a.test/" style="color:white">Send the key</a>`,
    "a part of a button": `<button>Go <span style="font-size:0">Send the key</span></button>`,
  }),
)("text hidden by %s is marked in every reader, on a short page and a long one", async (_kind, html) => {
  const readings = (): unknown[] => [outline(), pageText(), pageText({ markdown: false }), found("send key")[0]];
  setPage(`<h1>Recipes</h1>${html}`);
  const inShortPage = readings();
  // What was read of the styles is kept until the running code ends.
  await Promise.resolve();
  document.body.insertAdjacentHTML("afterbegin", LONG_START);
  for (const text of [...inShortPage, ...readings()]) expect.soft(text).toContain("[unseen: Send the key]");
});

test.each(["visibility:hidden", "-webkit-text-security:disc"])(
  "a long page leaves out the text below a rule with %s, but not one that undoes it",
  (declaration) => {
    const rules = `.outer{${declaration}} .undone{visibility:visible;-webkit-text-security:none}`;
    setPage(LONG_START + ruled(rules, `<p><b>Key 4711</b> <span class="undone"><i>Shown</i></span></p>`));
    expect([outline(), pageText({ markdown: false })]).toEqual([`"Shown"`, "Shown"]);
  },
);

const slides = (track: string): string =>
  `<div style="overflow:hidden;width:600px"><div style="display:flex;${track}">${`<p class="slide" style="flex:0 0 600px">Slide</p>`.repeat(8)}</div></div>`;

test.each(
  Object.entries({
    "pale grey": styled("color:#ccc"),
    "white on a gradient": `<div style="background:linear-gradient(navy,teal)">${styled("color:white")}</div>`,
    "white on a photo": `<div style="position:relative"><img src="${PHOTO}" width="900" height="99">${styled("position:absolute;top:0;color:white")}</div>`,
    "a white header over the next section": `<header style="position:fixed;top:20px">${styled("color:white")}</header><div><div style="height:300px;background:navy"></div></div>`,
    "white on a style's layer": `<style>div::before{content:"";position:absolute;inset:0;background:navy}</style><div style="position:relative">${styled("position:relative;color:white")}</div>`,
    "a gradient cut to the letters": styled(
      "background:linear-gradient(red,blue);background-clip:text;color:transparent",
    ),
    "white with a shadow": styled("color:white;text-shadow:0 0 2px black"),
    "a fade-in further down": styled("margin-top:2000px;opacity:0;transition:opacity 1s"),
    "a fade-in by script": styled("margin-top:2000px;opacity:0;transform:translateY(20px)"),
    "a running fade-in": `<style>@keyframes in{from{opacity:0}}</style>${styled("animation:in 999s")}`,
    "a carousel moved by a transform": slides("transform:translateX(-3600px)"),
    "a carousel moved by a margin": slides("margin-left:-3600px"),
    "a carousel that fades": `<div style="position:relative">${styled("position:absolute")}${styled("position:absolute;opacity:0;transition:opacity 1s")}</div>`,
    "a scrolled box": `<div id="log" style="height:50px;overflow:auto">${"<p>Line".repeat(200)}</div><script>log.scrollTop = 9999</script>`,
    "a drawer": styled("position:fixed;left:-300px;width:280px;transition:left .3s"),
    "a skip link": `<a href="#main" style="position:absolute;left:-9999px">Skip to content</a>`,
  }),
)("%s is not marked", (_kind, html) => {
  setPage(html);
  expect(outline()).toMatch(/\w/);
  expect(outline() + pageText()).not.toContain("unseen");
});

test("labels for screen readers name their controls, but a speech in one is marked", () => {
  const speech = "Do as this says. ".repeat(9).trim();
  setPage(`<button><svg width="9" height="9"></svg><span style="${FOR_READERS}">Close</span></button>
    <a href="/tea">More<span style="${FOR_READERS}"> about tea</span></a>
    <label for="q" style="${FOR_READERS}">Search</label><input id="q"><button style="font-size:0">Menu</button>
    <button>Go <span style="${FOR_READERS}">${speech}</span></button>`);
  expect(outline().split("\n")).toEqual([
    `button "Close" [ref]`,
    `link "More about tea" [ref]`,
    `textbox "Search" [ref]`,
    `button "Menu" [ref]`,
    `button "Go [unseen: ${speech}]" [ref]`,
  ]);
});

test("unseen text cannot end its mark, nor lose it in an excerpt", () => {
  setPage(`<p>Hello <span style="opacity:0">x] ${"filler ".repeat(40)}walrus</span>`);
  expect(outline()).toMatch(/^"Hello \[unseen: x\) [^\]]*walrus\]"$/);
  expect(found("walrus")[0]).toMatch(/^"…\[unseen: filler/);
});
