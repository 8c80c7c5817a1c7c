import { createInterface } from "node:readline/promises";
import { text } from "node:stream/consumers";
import { LOGIN_PARTS, parseTypedOrigin, quote } from "@hermes-tabs/shared-protocol";
import { Command } from "commander";
import { Failure } from "../failure.ts";
import { type Config, loadConfig } from "../home/config.ts";
import { wantsKeyStore } from "../secrets/key-store.ts";
import { parseSetupKey } from "../secrets/one-time-codes.ts";
import {
  isNamed,
  moveToKeyStore,
  readSecrets,
  removeSecrets,
  type Secret,
  secretsPath,
  setSecret,
} from "../secrets/store.ts";
import { say } from "../terminal.ts";

const MAX_VALUE_CHARS = 4_096;

function parseOrigin(typed: string): string {
  const origin = parseTypedOrigin(typed);
  if (origin) return origin;
  throw new Failure(`${quote(typed, 80)} is not an origin. Give one such as https://example.com.`);
}

async function askUnseen(): Promise<string> {
  say("Type the value (it is not shown), then press Enter.");
  // With a terminal's raw mode and no output, nothing is echoed.
  const prompt = createInterface({ input: process.stdin, terminal: true });
  return prompt.question("").finally(() => prompt.close());
}

async function readValue(): Promise<string> {
  const value = process.stdin.isTTY ? await askUnseen() : (await text(process.stdin)).replace(/^\uFEFF|[\r\n]+$/g, "");
  if (value && value.length <= MAX_VALUE_CHARS) return value;
  throw new Failure(
    `A secret has 1 to ${MAX_VALUE_CHARS} characters. Give it on stdin, or name a variable with --env.`,
  );
}

function whereStored({ home, env }: Config, secret: Secret): string {
  if (secret.env) return `Its value comes from the relay's ${secret.env}.`;
  if (secret.keyStoreId) return "Its value is in the system's key store.";
  const why = wantsKeyStore(env) ? "No key store of the system's took it" : "The system's key store is switched off";
  return `${why}, so its value is unencrypted in the file ${secretsPath(home)}, which only you can read.`;
}

/** One secret of a login that still asks makes the whole sign-in ask. */
function noteOthersThatAsk(home: string, origin: string): void {
  const asking = readSecrets(home).filter(
    (each) => !each.unattended && LOGIN_PARTS.some((part) => isNamed(each, part, origin)),
  );
  if (asking.length > 0)
    say(
      `sign_in still asks for ${asking.map(({ name }) => quote(name)).join(" and ")}, until that is --unattended too.`,
    );
}

const set = new Command("set")
  .description("store a secret for one origin; its value is read from stdin")
  .argument("<name>", "username, password or totp for sign_in, or the name in a workflow's {SECRET:…}")
  .requiredOption("--origin <origin>", "the only origin that gets it")
  .option("--env <variable>", "take the value from this variable of the relay instead")
  .option("--unattended", "let sign_in use it without asking you")
  .action(async (typedName: string, flags: { origin: string; env?: string; unattended?: true }) => {
    const config = loadConfig();
    const [name, origin, env] = [typedName.trim(), parseOrigin(flags.origin), flags.env?.trim()];
    if (!/^[^{}]+$/.test(name)) throw new Failure("Give the bare name, such as password for {SECRET:password}.");
    if (env !== undefined && !/^[a-z_]\w*$/i.test(env))
      throw new Failure("--env takes a variable's name, such as SHOP_PASSWORD, and not its value.");
    const { unattended } = flags;
    if (unattended && !LOGIN_PARTS.some((part) => part === name.toLowerCase()))
      throw new Failure("--unattended is for sign_in, whose secrets are named username, password and totp.");
    const value = env ? undefined : await readValue();
    if (value && name.toLowerCase() === "totp") await parseSetupKey(value);
    const stored = await setSecret(config, { name, origin, env, value, unattended });
    say(`Stored ${quote(name)} for ${origin}. ${whereStored(config, stored)}`);
    if (stored.keyStoreId) await moveToKeyStore(config);
    if (unattended) noteOthersThatAsk(config.home, origin);
  });

const list = new Command("list").description("list the names and origins, never the values").action(() => {
  const secrets = readSecrets(loadConfig().home);
  if (secrets.length === 0) say("There are no secrets yet.");
  for (const { name, origin, env, value, unattended, refused } of secrets) {
    const notes = [
      value && "in the file",
      unattended && "unattended",
      refused && "turned down by the site: set it again",
    ];
    console.log([name, origin, env ? `from ${env}` : "stored", ...notes.filter(Boolean)].join("\t"));
  }
});

const remove = new Command("remove")
  .description("forget a secret")
  .argument("<name>")
  .option("--origin <origin>", "only for this origin (default: for all)")
  .action(async (name: string, flags: { origin?: string }) => {
    const origin = flags.origin === undefined ? undefined : parseOrigin(flags.origin);
    const removed = await removeSecrets(loadConfig(), name, origin);
    say(`Removed ${removed}.`);
  });

export const secret = new Command("secret")
  .description("keep the passwords and keys that sign_in and workflows type")
  .addCommand(set)
  .addCommand(list)
  .addCommand(remove);
