import fc from "fast-check";
import { expect, test } from "vitest";
import { compareText, standsIn } from "./compare.ts";
import { forInputType, parseMoment } from "./dates.ts";

test.each([
  ["5551234567", "(555) 123-4567"],
  ["555-123-4567", "5551234567"],
  ["5551234567", "+1 (555) 123-4567"],
  ["4111111111111111", "4111 1111 1111 1111"],
  ["sw1a1aa", "SW1A 1AA"],
  ["1234.5", "$1,234.50"],
  ["1234.5", "1.234,50 €"],
  ["-5", "-$5.00"],
  ["09032031", "09.03.2031"],
  ["2031-03-09", "03/09/2031"],
  ["2031-03-09", "9 Mar 2031"],
  ["9 March 2031", "09/03/2031"],
  ["14:30", "2:30 PM"],
  [" Robin ", "Robin"],
  ["", "(___) ___-____"],
])("%j held as %j is formatting", (entered, held) => expect(compareText(entered, held)).toBe("formatted"));

test.each([
  ["-5", "5"],
  ["5", "-5"],
  ["12.5", "125"],
  ["12,5", "125"],
  ["1.234", "1234"],
  ["1234", "12.34"],
  ["01234", "1234"],
  ["1.2.3", "123"],
  ["2031-03-09", "03/08/2031"],
  ["2031-03-09", "2031-09-03"],
  ["2031-03-09", "03.09.2031"],
  ["2031-03-09 14:30", "03/09/2031"],
  ["03/09/2031", "09/03/2031"],
  ["14:30", "2:30 AM"],
  ["55512", "(555) 12_-____"],
  ["a.b@x.test", "ab@x.test"],
  ["O'Brien", "OBrien"],
  ["two words", "twowords"],
  ["C++", "C"],
  ["Hi 🙂", "Hi"],
  ["Zoë", "Zoe"],
  ["", "0"],
])("%j held as %j is a change", (entered, held) => expect(compareText(entered, held)).toBe("changed"));

test("a text that lost its last letter or digit is changed", () => {
  const property = fc.property(fc.string(), fc.constantFrom("a", "7", "é"), (text, last) => {
    expect(compareText(text + last, text)).toBe("changed");
  });
  fc.assert(property, { seed: 1 });
});

test("a date is read the same in each spelling", () => {
  const dates = fc.date({ min: new Date("1900-01-01"), max: new Date("2200-01-01"), noInvalidDate: true });
  const property = fc.property(dates, fc.constantFrom("en-US", "en-GB"), (date, locale) => {
    const iso = date.toISOString().slice(0, 10);
    for (const dateStyle of ["full", "long", "medium"] as const)
      expect(forInputType(date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" }), "date")).toBe(iso);
    expect(forInputType(date.toLocaleDateString("de", { timeZone: "UTC" }), "date")).toBe(iso);
    expect(forInputType(`${iso} 9:05 pm`, "datetime-local")).toBe(`${iso}T21:05`);
  });
  fc.assert(property, { seed: 1 });
});

test.each(["03/09/2031", "30 February 2031", "2031-13-01", "9 March 31", "25:00", "soon"])("%j is no date", (text) =>
  expect(parseMoment(text)).toBeUndefined(),
);

test.each([
  ["Total: $1,234.50, paid", "1234.5", true],
  ["Call (555) 123-4567 now", "5551234567", true],
  ["Buy milk.", "buy milk", true],
  ["120 pieces", "12", false],
  ["-5", "5", false],
  ["12.5", "125", false],
])("%j shows %j: %j", (text, value, shows) => expect(standsIn(text, value)).toBe(shows));
