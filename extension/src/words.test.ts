import { expect, test } from "vitest";
import german from "../_locales/de/messages.json";
import english from "../_locales/en/messages.json";

const slotsOf = (messages) => Object.entries(messages).map(([key, { message }]) => [key, message.match(/\$\d/g)]);

test("German has every English message, with the same slots", () => {
  expect(slotsOf(german)).toEqual(slotsOf(english));
});
