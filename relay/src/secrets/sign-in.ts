import {
  CALL_DEADLINE_MS,
  type InputOf,
  LOGIN_PARTS,
  type Login,
  type PageFacts,
  type SignInFacts,
  type signIn,
  ToolError,
  type ToolReply,
} from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { codesFrom, parseSetupKey, unusedCodesFromMs } from "./one-time-codes.ts";
import { isNamed, markRefused, readSecrets, readValue } from "./store.ts";

/** Runs a tool of the catalog through the gate. Never rejects. */
type Run = (tool: string, input: object) => Promise<ToolReply>;
type Input = InputOf<typeof signIn>;

/** The forms of another origin are not begun with less time left than this. */
const STEP_RESERVE_MS = 15_000;
const OPENER_CHARS = 4_000;

function factsOf(reply: ToolReply): SignInFacts {
  return reply.data ?? {};
}

async function placeOf(
  run: Run,
  tabId: number | undefined,
): Promise<Partial<PageFacts["place"]> & { reply: ToolReply }> {
  const reply = await run("page_facts", { about: "place", tabId });
  return { ...reply.data, reply };
}

/** The `sign_in` tool. The browser gets the login of one origin at a time, and only of one that it shows. */
export class SignInTool {
  readonly #config: Config;
  /** By origin. A second call waits for the first, which may find that the password is wrong. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(config: Config) {
    this.#config = config;
  }

  async call(input: Input, run: Run): Promise<ToolReply> {
    const endMs = Date.now() + CALL_DEADLINE_MS;
    const { reply: found, loginOrigin, relatives = [] } = await placeOf(run, input.tabId);
    if (found.error) return found;
    const reply = await this.#signInTab(input, loginOrigin, run, endMs);
    const [newest] = relatives.toSorted((one, other) => other - one);
    if (newest === undefined) return reply;
    // The agent's last tab is often the one whose button has opened the form in a popup.
    const isInPopup = factsOf(reply).noForm && input.tabId === undefined && newest > (reply.page?.tabId ?? 0);
    if (isInPopup) return this.call({ ...input, tabId: newest }, run);
    if (reply.error || !(await this.#hasClosed(run, reply))) return reply;
    const opener = await run("read_page", { tabId: newest, max_chars: OPENER_CHARS });
    return { ...reply, text: `${reply.text}\n${opener.text}`, page: opener.page };
  }

  async #hasClosed(run: Run, { page }: ToolReply): Promise<boolean> {
    return !page || (await placeOf(run, page.tabId)).reply.error === "tab_closed";
  }

  async #signInTab(input: Input, firstOrigin: string | undefined, run: Run, endMs: number): Promise<ToolReply> {
    const earlier: string[] = [];
    const done = new Set<string | undefined>();
    let step = { ...input, underWay: false };
    for (let origin = firstOrigin; ; ) {
      const reply = await this.#inTurn(origin, () => this.#signInOn(origin, step, run));
      const { loginOrigin: next, sent } = factsOf(reply);
      if (sent) done.add(origin);
      if (reply.error) return { ...reply, text: [reply.text, ...earlier].join("\n") };
      if (next === undefined) return { ...reply, text: [...earlier, reply.text].join("\n") };
      if (sent) earlier.push(reply.text);
      if (done.has(next) || Date.now() > endMs - STEP_RESERVE_MS) {
        throw new ToolError("not_actionable", {
          cause: [...earlier, `The tab now shows a sign-in form of ${next}, which was not filled.`].join("\n"),
          next: "Read the page. Call again only if it does not say that the sign-in has failed.",
        });
      }
      step = { ...step, tabId: reply.page?.tabId ?? step.tabId, underWay: step.underWay || sent?.password === true };
      origin = next;
    }
  }

  #inTurn(origin = "", work: () => Promise<ToolReply>): Promise<ToolReply> {
    const mine = Promise.allSettled([this.#turns.get(origin)]).then(work);
    this.#turns.set(origin, mine);
    return mine.finally(() => this.#turns.get(origin) === mine && this.#turns.delete(origin));
  }

  async #signInOn(origin: string | undefined, step: Input, run: Run): Promise<ToolReply> {
    if (origin === undefined) return run("sign_in_step", step);
    const login = await this.#loginFor(origin).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      throw new ToolError("invalid_input", { cause: `The login for ${origin} cannot be used.`, next: error.message });
    });
    const reply = await run("sign_in_step", { ...step, login });
    const { refused, codeUntilMs } = factsOf(reply);
    if (codeUntilMs) unusedCodesFromMs.set(origin, codeUntilMs);
    for (const name of LOGIN_PARTS) if (refused?.[name]) await markRefused(this.#config.home, { name, origin });
    return reply;
  }

  async #loginFor(origin: string): Promise<Login> {
    const secrets = readSecrets(this.#config.home);
    const login: Login = { origin, unattended: [], refused: [] };
    for (const part of LOGIN_PARTS) {
      const secret = secrets.find((each) => isNamed(each, part, origin));
      if (secret?.refused) login.refused.push(part);
      if (!secret || secret.refused) continue;
      if (secret.unattended) login.unattended.push(part);
      const value = await readValue(this.#config, secret);
      if (part !== "totp") login[part] = value;
      else login.totp = codesFrom(await parseSetupKey(value), Date.now(), unusedCodesFromMs.get(origin) ?? 0);
    }
    return login;
  }
}
