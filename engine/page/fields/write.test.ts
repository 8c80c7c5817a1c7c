import { expect, onTestFinished, test, vi } from "vitest";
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

test("a dropdown that asks for a new password is plain, unless it was ever masked or asks for more", () => {
  const dropdown = `role="combobox" autocomplete="new-password"`;
  setPage(`<input id="town" ${dropdown}><input id="shown-again" ${dropdown} type="password">
    <input id="dots" ${dropdown} style="-webkit-text-security:disc"><input id="no-list" autocomplete="new-password">
    <input id="code" role="combobox" autocomplete="new-password one-time-code">`);
  expect(writeText(idAt("#town"), "Oslo", PLAIN).value).toBe("Oslo");
  expect(() => writeText(idAt("#shown-again"), "7391", PLAIN)).toThrow(refusal("password_field"));
  element("#shown-again").setAttribute("type", "text");
  for (const id of ["#shown-again", "#dots", "#no-list", "#code"])
    expect(() => writeText(idAt(id), "7391", PLAIN), id).toThrow(refusal("password_field"));
});

test("of a long select, only the chosen options are touched", () => {
  setPage(
    `<select multiple>${Array.from({ length: 2_000 }, (_, index) => `<option selected>No. ${index}`).join("")}</select>`,
  );
  const assigned = vi.spyOn(HTMLOptionElement.prototype, "selected", "set");
  onTestFinished(() => assigned.mockRestore());
  expect(writeSelect(idAt("select"), ["No. 7", "no. 1999"])).toBe("No. 7, No. 1999");
  expect(assigned).toHaveBeenCalledTimes(2);
});
