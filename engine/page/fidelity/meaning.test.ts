import { expect, test } from "vitest";
import { beginAction, endAction } from "../acting/action.ts";
import { findText } from "../reading/conditions.ts";
import { inspectElement } from "../reading/inspect.ts";
import { element, idAt, setPage } from "../testing/page.ts";
import { found, outline, pageText } from "./readers.ts";

const CODE = "white-space:pre;font-family:monospace";
const lines = (...each: string[]): string => each.join("\n");
const fenced = (...code: string[]): string => lines("```", ...code, "```");

/** A page, its outline and its Markdown. */
const READINGS: Record<string, [html: string, outline: string, markdown: string]> = {
  "code with a block for each line": [
    `<div style="${CODE}"><div>for a:</div><div><span>  </span><b>go</b>(  1)</div><div>)</div></div>`,
    lines(`"for a:"`, `"  go(  1)"`, `")"`),
    fenced("for a:", "  go(  1)", ")"),
  ],
  "lines that each keep their own spaces": [
    `<div style="${CODE}">a:</div><div style="${CODE}">\tb</div>`,
    lines(`"a:"`, String.raw`"\tb"`),
    fenced("a:", "\tb"),
  ],
  "code indented with no-break spaces": [
    "<p>a:<br>&nbsp;&nbsp;b&nbsp; c</p><p>&nbsp;Padded<br>text",
    lines(String.raw`"a:\n  b c"`, `"Padded text"`),
    lines("a:", "  b c", "Padded", "text"),
  ],
  "a link at the start of an indented line": [
    `<pre>a:\n  <a href="#b">b</a></pre>`,
    lines(String.raw`"a:\n  "`, `link "b" [ref]`),
    fenced("a:", "  b"),
  ],
  "a message and a field that keep their spaces": [
    `<div style="white-space:pre-wrap">  one\n    two</div><textarea aria-label="Yaml">  a:\n   b</textarea>`,
    lines(String.raw`"  one\n    two"`, String.raw`textbox "Yaml" [ref] value="  a:\n   b"`),
    lines("  one", "    two", "  a:", "   b"),
  ],
  "code in cells": [
    `<table><tr><td>1<td><code style="${CODE}">  a</code><tr><td>2<td><code style="${CODE}">b\n c</code><tr><td>3<td><pre> d</pre></table>`,
    lines("table", ` row "1 |   a"`, String.raw` row "2 | b\n c"`, ` row "3 |  d"`),
    lines("| 1 | `  a` |", "| --- | --- |", "| 2 | `b<br> c` |", "| 3 | ` d` |"),
  ],
  "signs and units from a style, without ornaments": [
    `<style>.n::before{content:"\\2212"}.u::after{content:" kg"}.p::before{content:"("}.p::after{content:")"}
      .o::before{content:"› "}.o::after{content:"+"}.t::after{content:"Tip";opacity:0}</style>
      <p><span class="n u">5</span> <span class="p">7.50</span> <span class="o">More</span> <span class="t">Help</span>
      <button class="n">3</button>`,
    lines(`"−5 kg (7.50) More Help"`, `button "−3" [ref]`),
    "−5 kg (7.50) More Help −3",
  ],
  "struck and inserted text": [
    `<p><span style="text-decoration:line-through">was <b>9</b></span> <del style="text-decoration:none">8</del><ins>7</ins></p>
      <label><input type="radio"><s>6</s> 5</label>`,
    lines(`"~~was 9 8~~++7++"`, `radio "6 5" [ref]`, `"~~6~~"`),
    lines("~~was **9** 8~~++7++", "[ ] ~~6~~ 5"),
  ],
  "raised and lowered text": [
    `<p>10<sup>-3</sup>, 2<sup><i>n</i>+1</sup>, 9<span style="vertical-align:super">99</span>, 101<sub>2</sub>, H<sub>2</sub>O, 1<sup>st</sup>`,
    `"10^-3, 2^(n+1), 9^99, 101_2, H2O, 1st"`,
    "10^-3, 2^(*n*+1), 9^99, 101_2, H2O, 1st",
  ],
  "numbers that only a margin parts": [
    `<p><span>12</span><span style="margin-left:1em">34</span><b>5</b>`,
    `"12 345"`,
    "12 34**5**",
  ],
  "the numbers of lists": [
    `<ol reversed><li>c<li hidden>x<li>b</ol><ol type="I" start="4"><li>d<li value="9">e</ol><ol style="list-style:none"><li>f</ol>`,
    lines(`"2. c"`, `"1. b"`, `"IV. d"`, `"IX. e"`, `"f"`),
    lines("2. c", "1. b", "- IV. d", "- IX. e", "- f"),
  ],
  counters: [
    `<style>section{counter-reset:part}h2::before{counter-increment:part;content:counters(part,".") " "}</style>
      <section><h2>A</h2><h2>B</h2><section><h2>C</h2></section><h2>D</h2></section>`,
    lines(`h2 "1 A"`, `h2 "2 B"`, `h2 "2.1 C"`, `h2 "3 D"`),
    lines("## 1 A", "## 2 B", "## 2.1 C", "## 3 D"),
  ],
  "text that is turned round": [
    `<p>Pay <bdo dir="rtl">05<b>1</b></bdo> for a\u202efdp.exe`,
    String.raw`"Pay 150 for a\\u202efdp.exe"`,
    String.raw`Pay **1**50 for a\u202efdp.exe`,
  ],
  "items that a style puts in another order": [
    `<div style="display:flex"><p style="order:2">c<p>a<p style="order:1">b</div><div style="display:flex;flex-direction:column-reverse"><p>e<p>d</div>`,
    lines(`"a"`, `"b"`, `"c"`, `"d"`, `"e"`),
    lines("a", "b", "c", "d", "e"),
  ],
  "spans in an ARIA grid": [
    `<div role="grid"><div role="row"><b role="columnheader">A</b><b role="columnheader">B</b><b role="columnheader">C</b></div>
      <div role="row"><u role="gridcell" aria-colspan="2">x|y</u><u role="gridcell" aria-rowspan="2">z</u></div>
      <div role="row"><u role="gridcell" style="visibility:hidden">no</u><u role="gridcell">w</u></div></div>`,
    lines("grid", ` row "A | B | C"`, String.raw` row "x\\|y |  | z"`, ` row " | w | z"`),
    lines("| **A** | **B** | **C** |", "| --- | --- | --- |", String.raw`| x\|y |  | z |`, "|  | w | z |"),
  ],
  "an empty cell after a control": [
    `<table><tr><th>Paid<th>In<th>Out<tr><td><input type="checkbox" aria-label="Paid"><td><td>4</table>`,
    lines("table", ` row "Paid | In | Out"`, " row", `  checkbox "Paid" [ref]`, `  ""`, `  "4"`),
    lines("| Paid | In | Out |", "| --- | --- | --- |", "| [ ] |  | 4 |"),
  ],
  "letters that are never drawn": ["<p>Hi\u{e0064}\u{e006f}", `"Hi"`, "Hi"],
};

test.each(Object.entries(READINGS))("%s", (_kind, [html, expectedOutline, markdown]) => {
  setPage(html);
  expect.soft(outline()).toBe(expectedOutline);
  expect.soft(pageText()).toBe(markdown);
});

test.each([
  ["a plain rule", `.n::before{content:"-"}`],
  ["a nested rule", `@media screen{p{&.n{&::before{content:"-"}}}}`],
  ["a scope", `@scope (body){:scope>.n::before{content:"-"}}`],
])("a sign from %s is found far down a long page", (_kind, rule) => {
  setPage(`<style>${rule}</style>${"<p>1".repeat(400)}<p class="n">2`);
  expect(outline().split("\n").slice(-2)).toEqual([`"1"`, `"-2"`]);
});

test("find names a cell's column under spans", () => {
  setPage(`<table><tr><th rowspan="2">Line<th colspan="2">Fare<tr><th>Adult<th>Child
    <tr><td rowspan="2">Hill<td>4<td>2<tr><td><button>Seven</button><td>3</table>`);
  expect(found("seven")[0]).toContain(`column "Fare Adult"`);
});

test("find, inspect and a diff tell what is struck, and waiting goes by the words", () => {
  setPage(`<style>.off{text-decoration:line-through}</style><p>Kettle <span>30</span> euros`);
  outline();
  beginAction();
  element("span").className = "off";
  expect(endAction(false).lines).toEqual([`~ "Kettle ~~30~~ euros"`]);
  expect(found("kettle")[0]).toContain("~~30~~");
  expect(inspectElement(idAt("span"), [])[0]?.line).toContain("~~30~~");
  expect(findText(["Kettle 30 euros"], null)).not.toBeNull();
});

test.each(["div", "li", "b", "blockquote"])("every reader gets through 1,600 levels of %s", (tag) => {
  setPage("");
  let inner: Element = document.body;
  for (let level = 0; level < 1_600; level++) inner = inner.appendChild(document.createElement(tag));
  inner.append("Deepest");
  inner.id = "deepest";
  for (const text of [outline(), pageText(), found("deepest")[0], inspectElement(idAt("#deepest"), [])[0]?.line])
    expect(text).toContain("Deepest");
});
