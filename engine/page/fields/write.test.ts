import { expect, test } from "vitest";
import { element, idAt, setPage } from "../testing/page.ts";
import { readField } from "./read.ts";
import { writeSelect, writeText } from "./write.ts";

const PLAIN = { secretsToo: false, commit: true };
const refusal = (code: string): unknown => expect.objectContaining({ code });

test("text goes in as an edit, which the page hears and maxlength limits", () => {
  setPage(`<input value="old" maxlength="4" oninput="this.dataset.heard = value">`);
  expect(writeText(idAt("input"), "parsnip", PLAIN)).toEqual({ value: "pars", maxLength: 4 });
  expect(element("input").dataset.heard).toBe("pars");
});

test("a secret field takes text only where that is allowed, and is never read", () => {
  setPage(`<input type="password">`);
  expect(() => writeText(idAt("input"), "7391", PLAIN)).toThrow(refusal("password_field"));
  expect(element("input")).toHaveProperty("value", "");
  expect(writeText(idAt("input"), "7391", { ...PLAIN, secretsToo: true }).value).toBe("");
  expect(element("input")).toHaveProperty("value", "7391");
  expect(() => readField(idAt("input"), "value")).toThrow(refusal("password_field"));
});

test("a select takes a label in any case, and no disabled option", () => {
  setPage(`<select><option>Leek<option value="k">Kale<option disabled>Okra</select>`);
  expect(writeSelect(idAt("select"), ["kale"])).toBe("Kale");
  expect(() => writeSelect(idAt("select"), ["Okra"])).toThrow(refusal("value_rejected"));
  expect(element("select")).toHaveProperty("value", "k");
});
