import { expect, test } from "vitest";
import { isDisabled, noteListeners } from "../elements/roles.ts";
import { element, idAt, setPage } from "../testing/page.ts";
import { aim } from "./aim.ts";

const aimAt = (selector) => aim({ id: idAt(selector), press: false, mustRest: false });

test("a card that lays a clear layer over its own button is named as what takes the click", () => {
  setPage(
    `<div id="card" style="position: relative"><button>Open plan</button><i style="position: absolute; inset: 0"></i></div>`,
  );
  expect(aimAt("button")).not.toHaveProperty("coverTakesClicks");

  noteListeners(element("#card"), ["click"]);
  const missed = aimAt("button");

  expect(missed).toMatchObject({ miss: "covered", coverTakesClicks: true });
  expect(missed.cover).toContain(`${idAt("#card")}]`);
  expect(aimAt("#card")).toHaveProperty("point");
});

test("aria-disabled holds for the controls inside, unless one says otherwise", () => {
  setPage(
    `<p aria-disabled="true"><button id="off">Publish</button><button id="on" aria-disabled="false">Help</button></p>`,
  );

  expect(aim({ id: idAt("#off"), press: true, mustRest: false })).toMatchObject({ miss: "disabled" });
  expect(isDisabled(element("#on"))).toBe(false);
});

test("a failed aim leaves no box scrolled that has no scrollbar", () => {
  setPage(`<div style="overflow: hidden; height: 100px"><button style="margin: 80px 0 900px">Name</button></div>
    <div style="position: fixed; inset: 0"></div>`);

  expect(aimAt("button")).toMatchObject({ miss: "covered" });
  expect(element("div").scrollTop).toBe(0);
});
