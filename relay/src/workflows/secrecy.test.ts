import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { learn } from "./learn.ts";
import { RecordingFile } from "./recording-file.ts";
import { describeGuesses, withDecisions } from "./secrecy.ts";
import { skillFor } from "./skill.ts";

const field = (name, value) => ({ type: "input", role: "textbox", name, value });
const recordingOf = (...steps) => ({ version: 1, url: "https://a.test/", steps });
const NONE = { secrets: [], inputs: [] };

test("a corrected value leaves the file, and one that was sent stays", ({ onTestFinished }) => {
  const home = mkdtempSync(join(tmpdir(), "hermes-tabs-test-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const file = new RecordingFile(home, "task");
  const click = (role, name) => ({ type: "click", role, name });
  const slip = [field("User", "hunter2"), click("textbox", "Town"), field("Town", "Oslo"), click("textbox", "User")];
  for (const step of [...slip, field("User", "ada"), click("button", "Add"), field("User", "bob")]) file.add(step);

  const { steps } = JSON.parse(readFileSync(file.path, "utf8"));
  expect(steps.flatMap(({ value }) => value ?? [])).toEqual(["ada", "Oslo", "ada", "bob"]);
});

test("a doubtful value is an input without a default, and the person can overrule each guess", () => {
  const recording = recordingOf(field("PIN code", "560001"), field("Token", "red"), field("First pet", "Rex"));
  const guessed = withDecisions(recording, NONE);
  expect(learn(guessed, "task").inputs).toEqual({ pin_code: {}, first_pet: { default: "Rex" } });
  expect(describeGuesses(guessed, NONE).join()).toMatch(/--secret pin_code.*--input token/);

  const decided = withDecisions(guessed, { secrets: ["pin_code", "First pet"], inputs: ["token"] });
  expect(learn(decided, "task").inputs).toEqual({ token: {} });
  expect(JSON.stringify(decided)).not.toMatch(/560001|Rex/);
});

test("a password field cannot become an input, and an unknown name lists the known ones", () => {
  const recording = recordingOf(field("Password", "{SECRET:pw}"));
  expect(() => withDecisions(recording, { ...NONE, inputs: ["password"] })).toThrow("marks");
  expect(() => withDecisions(recording, { ...NONE, secrets: ["word"] })).toThrow("Use one of: password.");
});

test("a skill holds no recorded value, also where an address or the page repeated it", () => {
  const iban = "DE89 3704 0044 0532 0130 00";
  const recording = recordingOf(
    field("IBAN", iban),
    { type: "dialog", accept: true, name: "Purpose?", value: "Rent" },
    { type: "click", role: "button", name: `Pay to ${iban}` },
    { type: "navigate", url: `https://a.test/?${new URLSearchParams({ to: iban })}`, caused: false },
  );
  const skill = skillFor("task", learn(recording, "task"));
  expect(skill).not.toMatch(/DE89|Rent/);
  expect(skill).toContain("?to={{iban}}");
});
