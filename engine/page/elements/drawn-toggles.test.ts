import { expect, test } from "vitest";
import { element, setPage } from "../testing/page.ts";
import { drawnToggleOf } from "./drawn-toggles.ts";

const TRACK = "position:relative;width:40px;height:22px;border-radius:11px";
const KNOB = "width:18px;height:18px;border-radius:9px;background:#888";
const BOX = "width:16px;height:16px;border:1px solid #888";

const track = (colour: string, left: number): string =>
  `<div id=it style="${TRACK};background:${colour}"><div style="${KNOB};margin-left:${left}px"></div></div>`;
const styledKnob = (place: string): string =>
  `<style>#it::before{content:"";position:absolute;${KNOB};${place}}</style><div id=it style="${TRACK}"></div>`;
const box = (attributes: string, content = "", style = ""): string =>
  `<div id=it ${attributes} style="${BOX};${style}">${content}</div>`;

test.each([
  ["a white track with its knob at the end", track("#fafafa", 20), "switch", true],
  ["a red track with its knob at the start", track("#dc2626", 2), "switch", false],
  ["a style's knob at the start", styledKnob("left:2px"), "switch", false],
  ["a style's knob that is moved", styledKnob("left:2px;transform:translateX(18px)"), "switch", true],
  ["a style's knob at the right", styledKnob("right:2px"), "switch", true],
  ["a box with a tick", box("", "✓"), "checkbox", true],
  ["a box with a clear tick", box("", "✓", "color:transparent"), "checkbox", false],
  ["a box with a white tick on white", box("", "✓", "color:#fff"), "checkbox", false],
  ["a checkbox with a drawing", box("class=checkbox", "<svg width=9 height=9></svg>"), "checkbox", true],
  ["a checkbox that is not-checked", box("class='checkbox not-checked'"), "checkbox", false],
  ["a checkbox on a navy page", box("class=checkbox", "", "background:#1e3a5f"), "checkbox", false],
  ["a checkbox in an oklch grey", box("class=cb", "", "background:oklch(0.97 0.003 264)"), "checkbox", false],
  ["a checkbox in an oklch red", box("class=cb", "", "background:oklch(0.58 0.22 27)"), "checkbox", true],
  ["a box with an oklch white tick on white", box("", "✓", "color:oklch(1 0 0)"), "checkbox", false],
  ["a blue checkbox", box("class=cb", "", "background:#0b57d0"), "checkbox", true],
])("%s has its role and state", (_kind, html, role, isOn) => {
  setPage(html);
  expect(drawnToggleOf(element("#it"))).toEqual({ role, isOn });
});

test.each([
  ["a colour chip", box("class=swatch", "", "background:#16a34a")],
  ["a row with a chip", `<div id=it><div style="${BOX}"></div>Project Alpha</div>`],
  ["a knob in the middle", track("#ccc", 11)],
  ["a bar that is half full", `<div id=it style="${TRACK}"><div style="${KNOB};width:26px"></div></div>`],
])("%s is no toggle", (_kind, html) => {
  setPage(html);
  expect(drawnToggleOf(element("#it"))).toBeUndefined();
});
