import { expect, test } from "vitest";
import { plainRefs, setPage } from "../testing/page.ts";
import { startOutline } from "./outline.ts";

function outlineOf(html: string): string[] {
  setPage(html);
  return plainRefs(startOutline({ filter: "all", indent: 0 }, 10_000).text)
    .trimEnd()
    .split("\n");
}

test("controls get refs and states, groups indent, and what is hidden is left out", () => {
  expect(
    outlineOf(`<h1>Seeds</h1><nav aria-label="Shop"><a href="#beans">Beans</a></nav><p hidden>Sold out</p>
      <label><input type="checkbox" checked>Organic</label><button disabled>Order</button>`),
  ).toEqual([
    'h1 "Seeds"',
    'navigation "Shop"',
    ' link "Beans" [ref]',
    'checkbox "Organic" [ref] checked',
    'button "Order" [ref] disabled',
  ]);
});

test("an option that cannot be chosen says so, and a list's prompt does not", () => {
  const options = `<option value="" disabled selected>Pick<option>S<optgroup disabled><option>XL</optgroup>`;
  expect(outlineOf(`<select aria-label="Size">${options}</select>`)).toEqual([
    'combobox "Size" [ref] value="Pick" options="Pick | S | XL (disabled)"',
  ]);
});

test("a shadow root is read as it is drawn, with its slots filled", () => {
  expect(
    outlineOf(
      `<div><template shadowrootmode="open"><h2>Basket</h2><slot></slot></template><button>Pay</button><p slot="unused">Lost</p></div>`,
    ),
  ).toEqual(['h2 "Basket"', 'button "Pay" [ref]']);
});

test("a secret field says that it is filled, and a plain one with what", () => {
  expect(
    outlineOf(`<input aria-label="User" value="ada"><input aria-label="Pin" type="password" value="7391">`),
  ).toEqual(['textbox "User" [ref] value="ada"', 'textbox "Pin" [ref] secret filled']);
});
