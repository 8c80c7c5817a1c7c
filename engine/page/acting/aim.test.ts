import { expect, test } from "vitest";
import { idAt, setPage } from "../testing/page.ts";
import { aim } from "./aim.ts";

/** The id of what the pointer would reach, or why it would not. The browser drops a pointer's fractions. */
function aimedAt(selector: string): string | undefined {
  const aimed = aim({ id: idAt(selector), press: false, mustRest: false });
  return "miss" in aimed
    ? aimed.miss
    : document.elementFromPoint(Math.floor(aimed.point.x), Math.floor(aimed.point.y))?.id;
}

test("a cell is scrolled into the gap that pinned rows and columns leave", () => {
  const pinned = "position:sticky;background:grey";
  setPage(`<div style="width:300px;height:300px;overflow:auto">
    <div style="display:grid;grid-template:190px 900px 60px / 40px 900px 190px;width:max-content">
      <p style="${pinned};top:0;grid-area:1/1/2/4;margin:0;z-index:1"></p><p style="${pinned};bottom:0;grid-area:3/1/4/4;margin:0;z-index:1"></p>
      <p style="${pinned};left:0;grid-area:2/1;margin:0"></p><p style="${pinned};right:0;grid-area:2/3;margin:0"></p>
      <button id="cell" style="grid-area:2/2;place-self:center;width:20px;height:20px"></button></div></div>`);
  expect(aimedAt("#cell")).toBe("cell");
  document.body.insertAdjacentHTML("beforeend", `<div style="position:fixed;inset:0;z-index:2"></div>`);
  expect(aimedAt("#cell")).toBe("covered");
});

test("a line is met on its stroke, however thin, bent, scaled or far away", () => {
  setPage(`<div id="rule" style="height:1px;background:red"></div>
    <svg width="300" height="3000" viewBox="0 0 150 1500" fill="none" stroke="red" stroke-width="1">
      <line id="upright" x1="7" y1="5" x2="7" y2="60"/><circle id="ring" cx="70" cy="40" r="31"/>
      <g id="edge" transform="translate(9 90)"><path id="bend" d="M0 0H120V40"/></g>
      <path id="long" d="M140 200V1490H10"/><line id="dead" x1="20" y1="150" x2="90" y2="150" pointer-events="none"/></svg>`);
  for (const id of ["rule", "upright", "ring", "long"]) expect(aimedAt(`#${id}`)).toBe(id);
  expect(aimedAt("#edge")).toBe("bend");
  expect(aimedAt("#dead")).toBe("outside");
});
