import * as z from "zod";
import { defineTool, onTab, summarised } from "./define.ts";

/** The names of the secrets that `sign_in` uses, in the order in which sites ask for them. */
export const LOGIN_PARTS = ["username", "password", "totp"] as const;
export type LoginPart = (typeof LOGIN_PARTS)[number];

export const signIn = defineTool({
  name: "sign_in",
  description:
    "Fill and send the tab's sign-in form, over all its pages, with the login that the user has stored or their browser has filled in. You never see it. Returns the page that follows.",
  listing: "default",
  target: "relay",
  effect: "steps",
  input: z.strictObject({ ...onTab, ...summarised }),
  typed: [],
  example: {},
});

const oneTimeCode = z.strictObject({ digits: z.string(), fromMs: z.number(), untilMs: z.number() });
export type OneTimeCode = z.infer<typeof oneTimeCode>;

const loginSchema = z.strictObject({
  origin: z.string(),
  username: z.string().optional(),
  password: z.string().optional(),
  /** Those of the next minute that have not been used. The setup key stays with the relay. */
  totp: z.array(oneTimeCode).optional(),
  /** The parts that may be used without asking. */
  unattended: z.array(z.enum(LOGIN_PARTS)),
  /** The parts that the site has turned down before, which are left out. */
  refused: z.array(z.enum(LOGIN_PARTS)),
});
export type Login = z.infer<typeof loginSchema>;

export const signInStep = defineTool({
  name: "sign_in_step",
  description: "Signs in for as long as the forms are on the origin of the login that it is given.",
  listing: "internal",
  target: "tab",
  effect: "act",
  input: z.strictObject({
    login: loginSchema.optional(),
    /** A password has gone out on another origin, so a lone field for an address may be anything. */
    underWay: z.boolean().optional(),
    ...onTab,
    ...summarised,
  }),
  typed: ["login"],
  example: {},
});

/** The `data` of a step's reply. Parts are keys, as any text in a reply may be taken for a secret and scrubbed. */
export interface SignInFacts {
  /** The form that is shown now is on this origin, and needs its login. */
  loginOrigin?: string;
  /** The page had no form to begin with. */
  noForm?: boolean;
  sent?: Partial<Record<LoginPart, true>>;
  /** The end of the one-time code that was entered. */
  codeUntilMs?: number;
  /** Stored parts that the site has turned down. */
  refused?: Partial<Record<LoginPart, true>>;
}

export const secretPrompt = defineTool({
  name: "secret_prompt",
  description: "One step of a workflow: answers the page's open prompt with a secret of its origin.",
  listing: "internal",
  target: "tab",
  effect: "act",
  input: z.strictObject({
    secret: z.strictObject({ origin: z.string(), value: z.string() }),
    ...onTab,
    ...summarised,
  }),
  typed: ["secret"],
  example: { secret: { origin: "https://shop.example", value: "hush" } },
});
