import { expect, test } from "vitest";
import { elementOf } from "../dom/ids.ts";
import { setPage } from "../testing/page.ts";
import { readSignInPage } from "./form.ts";

/** The ids of the name, the password, the code's fields and the button. */
function found(html: string): string {
  setPage(html);
  const { form } = readSignInPage();
  if (!form) return "none";
  return [form.username, form.password, ...form.code, form.button]
    .flatMap((part) => (part ? elementOf(part.id).id : []))
    .join(" ");
}

const LOGIN = '<input id="u" name="user"><input id="p" type="password"><button id="b">Sign in</button>';
const BOXES = [1, 2, 3, 4, 5, 6].map((digit) => `<input id="c${digit}" maxlength="1">`).join("");

test.each([
  ["a plain form", `<form>${LOGIN}</form>`, "u p b"],
  ["no form element", `<input name="q"><div>${LOGIN}</div>`, "u p b"],
  [
    "a search and a sign-up beside it",
    `<form><input name="q"><button>Go</button></form><form><input type="email"><input type="password"><button>Create account</button></form><form>${LOGIN}</form>`,
    "u p b",
  ],
  [
    "other buttons first",
    '<form><button>Sign in with Google</button><input id="u"><input id="p" type="password"><button type="button">Show</button><input id="b" type="submit" value="Anmelden"></form>',
    "u p b",
  ],
  [
    "more fields",
    '<form><input name="auth[server]"><input id="u" name="auth[username]"><input id="p" type="password"><input name="auth[db]"><button id="b">Login</button></form>',
    "u p b",
  ],
  [
    "a trap for robots",
    `<form><input name="email" tabindex="-1" style="position:absolute;left:-9999px">${LOGIN}</form>`,
    "u p b",
  ],
  [
    "autofill shunned",
    '<form><input id="u"><input id="p" type="password" autocomplete="new-password"><button id="b">Log in</button></form>',
    "u p b",
  ],
  [
    "the name alone, with a hidden password",
    '<h1>Sign in</h1><form><input id="u" type="email"><input type="password" hidden><button id="b">Next</button></form>',
    "u b",
  ],
  [
    "the password under a fixed name",
    '<form><input name="user" readonly value="ada"><input id="p" type="password"><button id="b">Next</button></form>',
    "p b",
  ],
  ["a code", '<form><input id="c" autocomplete="one-time-code"><button id="b">Verify</button></form>', "c b"],
  ["a masked code", '<form><input id="c" type="password" name="otp"><button id="b">Verify</button></form>', "c b"],
  ["a code by its heading", '<h1>Two-factor authentication</h1><form><input id="c" name="code"></form>', "c"],
  ["a box for each digit", `<div>${BOXES}</div>`, "c1 c2 c3 c4 c5 c6"],
  ["a newsletter", '<h1>Sign in</h1><form>Our newsletter <input type="email"><button>OK</button></form>', "none"],
  ["an address for something else", '<form><input type="email"><button>Continue</button></form>', "none"],
  ["a forgotten password", '<h1>Login</h1><form><input type="email"><button>Reset password</button></form>', "none"],
  ["a new password", '<form><input type="password"><input type="password"><button>OK</button></form>', "none"],
  ["a deletion", '<form><input type="password"><button>Delete my account</button></form>', "none"],
  ["a voucher", '<h1>Login</h1><form><input name="promo_code"><button>OK</button></form>', "none"],
  ["a card", '<form><input type="password" autocomplete="cc-csc"><button>OK</button></form>', "none"],
])("%s", (_, html, expected) => {
  expect(found(html)).toBe(expected);
});

test.each([
  ['<div class="g-recaptcha">…</div>', true],
  ['<label>Captcha <input name="answer"></label>', true],
  ['<div class="cf-turnstile">…<input type="hidden" name="cf-turnstile-response" value="solved"></div>', false],
  ['<div class="g-recaptcha" data-size="invisible">…</div>', false],
  ['</form><form><div class="h-captcha">…</div>', false],
])("a CAPTCHA in %s waits for a person: %s", (html, waits) => {
  setPage(`<form>${LOGIN}${html}</form>`);
  expect(readSignInPage().captcha).toBe(waits);
});

test("a code from a message is told from one that a key gives", () => {
  const wasSent = (text: string): boolean | undefined => {
    setPage(`<p>${text}</p><form><input autocomplete="one-time-code"></form>`);
    return readSignInPage().form?.codeWasSent;
  };
  expect(wasSent("We have sent a code to your phone.")).toBe(true);
  expect(wasSent("Enter the code from your authenticator app, or get an SMS.")).toBe(false);
});
