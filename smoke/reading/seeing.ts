import { expect, test } from "../harness/index.ts";

const LISTEN = `<script>for (const each of document.querySelectorAll(".on")) each.addEventListener("click", () => {})</script>`;
const root = (mode: string, html: string): string => `<template shadowrootmode="${mode}">${html}</template>`;

/** A page's HTML, and its outline with each ref written as `[]`. These need listeners, closed roots or frames. */
const OUTLINES: Record<string, [html: string, outline: string]> = {
  "nested closed roots and slots": [
    `<x-a>${root("closed", `<slot name="top"></slot><x-b>${root("closed", "<button><slot></slot></button>")}<slot></slot></x-b><slot name="none">Spare</slot>`)}Go<h2 slot="top">Title</h2><p slot="lost">walrus</p></x-a>`,
    `h2 "Title"\nbutton "Go" []\n"Spare"`,
  ],
  "a listener on each entry, or on their list": [
    `<div class="on">One</div><ul class="on"><li>Two<li>Three</ul>`,
    `clickable "One" []\nclickable "Two" []\nclickable "Three" []`,
  ],
  "a card with a listener and a button": [
    `<div class="on"><p>Order 7</p><button>Cancel</button></div>`,
    `clickable "Order 7" []\nbutton "Cancel" []`,
  ],
  "a cross inside a tab": [
    `<div role="tab">Notes <span class="on">×</span></div>`,
    `tab "Notes" []\n clickable "×" []`,
  ],
  "a menu that opens on a click": [
    `<div role="menu" class="on">Milestone<div hidden role="menuitem">walrus</div></div>`,
    `menu "Milestone" []`,
  ],
  "a listener for hovering": [`<p onmouseenter="0">Account</p>`, `hoverable "Account" []`],
  "drop zones": [
    `<div ondrop="0">Drop here</div><div ondrop="0"><h3>Done</h3><p draggable="true">Card</div><div id="bin" ondrop="0"></div>`,
    `dropzone "Drop here" []\ndropzone "Done" []\n draggable "Card" []\ndropzone [] hint="bin"`,
  ],
  "resize grips": [
    `<div class="on" style="cursor:col-resize;height:9px"></div><div class="on" title="Split" style="cursor:row-resize;height:9px"></div>`,
    `clickable "Split" []`,
  ],
  "an image map": [
    `<img usemap="#m" width="9" height="9" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"><map name="m"><area href="/n" alt="North" coords="0,0,9,9"></map>`,
    `link "North" []`,
  ],
  "inert content": [
    `<div inert><button>Back</button><p class="on">Card</div><div role="dialog" aria-modal="true">Sure?</div>`,
    `dialog modal\n "Sure?"\nbutton "Back" [] inert\nclickable "Card" [] inert`,
  ],
  "a frame that may run no script": [
    `<iframe sandbox title="Mail" srcdoc="<a href='/x'>Open</a>"></iframe>`,
    `iframe "Mail"\n link "Open" []`,
  ],
};

function outlineOf({ text }: { text: string }): string {
  return text
    .replace(/^.*\n/, "")
    .replace(/\[ref_\d+\]/g, "[]")
    .replace(/(?<=iframe ".*") .*/g, "");
}

test("the outline shows what a person sees", async ({ agent, site }) => {
  for (const [kind, [html, outline]] of Object.entries(OUTLINES)) {
    await agent.must("navigate", { url: site.page(html + LISTEN) });
    expect.soft(outlineOf(await agent.must("read_page")), kind).toBe(outline);
  }
});

test("the viewport's outline marks what is covered", async ({ agent, site }) => {
  await agent.open(
    site.page(`<button>Free</button><label><input type="checkbox" hidden>Styled</label><p style="margin-top:200px"><button>Under</button></p>
      <div style="position:fixed;inset:100px 0 0"><button>Accept</button></div>`),
  );
  expect(outlineOf(await agent.must("read_page", { filter: "viewport" }))).toBe(
    `button "Free" []\ncheckbox "Styled" []\nbutton "Under" [] covered\nbutton "Accept" []`,
  );
});

test("text that goes with its element is gone", async ({ agent, site }) => {
  const page = await agent.open(site.page(`<button onclick="setTimeout(() => this.remove(), 300)">Saving</button>`));
  await agent.click("Saving");
  await agent.must("wait_for", { ref: page.ref("Saving"), text_gone: "Saving" });
});

test("an area of an image map can be clicked", async ({ agent, site }) => {
  await agent.open(
    site.page(`<img usemap="#m" width="200" height="200" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
      <map name="m"><area href="#n" alt="North" coords="0,0,200,99" onclick="report('north')">
      <area href="#s" alt="South" shape="circle" coords="150,150,20" onclick="report('south')"></map>`),
  );
  await agent.must("computer", { action: "left_click", ref: await agent.ref("South") });
  expect(await site.waitForReports()).toEqual(["south"]);
});

test("every reading tool answers on 200,000 nodes and on 1,000 levels", async ({ agent, site }) => {
  const wide = `<div style="content-visibility:auto">${"<p>Some <b>text</b></p>".repeat(500)}</div>`.repeat(100);
  const deep = `<script>let at = document.body; for (let n = 0; n < 1000; n++) at = at.appendChild(document.createElement("div"));
    at.append("Deepest")</script>`;
  await agent.open(site.page(`<body>${deep}${wide}<button onclick="report('hit')">Needle</button>`));
  await agent.must("wait_for", { selector: "button", state: "attached", timeout: 40 });
  expect((await agent.must("read_page")).text).toMatch(/"Deepest".*more: cursor=/s);
  expect((await agent.must("get_page_text", { query: "deepest" })).text).toContain("\nDeepest\n");
  expect((await agent.must("inspect", { selector: "b" })).text).toContain("50000 matches");
  const found = await agent.must("find", { query: "needle" });
  const click = await agent.must("computer", { action: "left_click", ref: found.ref("Needle") });
  expect(click.text).not.toContain("release landed elsewhere");
  expect(await site.waitForReports()).toEqual(["hit"]);
});
