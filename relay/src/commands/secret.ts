import { createInterface } from "node:readline/promises";
import { text } from "node:stream/consumers";
import { parseTypedOrigin, quote } from "@hermes-tabs/shared-protocol";
import { Command } from "commander";
import { Failure } from "../failure.ts";
import { loadConfig } from "../home/config.ts";
import { say } from "../terminal.ts";
import { changeSecrets, isNamed, readSecrets } from "../workflows/secrets.ts";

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
  const value = process.stdin.isTTY ? await askUnseen() : (await text(process.stdin)).replace(/[\r\n]+$/, "");
  if (value && value.length <= MAX_VALUE_CHARS) return value;
  throw new Failure(
    `A secret has 1 to ${MAX_VALUE_CHARS} characters. Give it on stdin, or name a variable with --env.`,
  );
}

const set = new Command("set")
  .description("store a secret for one origin; its value is read from stdin")
  .argument("<name>", "the name in {SECRET:…}")
  .requiredOption("--origin <origin>", "the only origin that gets it")
  .option("--env <variable>", "take the value from this variable of the relay instead")
  .action(async (typedName: string, flags: { origin: string; env?: string }) => {
    const { home } = loadConfig();
    const [name, origin, env] = [typedName.trim(), parseOrigin(flags.origin), flags.env?.trim()];
    if (!/^[^{}]+$/.test(name)) throw new Failure("Give the bare name, such as password for {SECRET:password}.");
    if (env !== undefined && !/^[a-z_]\w*$/i.test(env))
      throw new Failure("--env takes a variable's name, such as SHOP_PASSWORD, and not its value.");
    const source = env ? { env } : { value: await readValue() };
    await changeSecrets(home, (all) => [
      ...all.filter((each) => !isNamed(each, name, origin)),
      { name, origin, ...source },
    ]);
    say(`Stored ${quote(name)} for ${origin}.`);
  });

const list = new Command("list").description("list the names and origins, never the values").action(() => {
  const secrets = readSecrets(loadConfig().home);
  if (secrets.length === 0) say("There are no secrets yet.");
  for (const { name, origin, env } of secrets) console.log([name, origin, env ? `from ${env}` : "stored"].join("\t"));
});

const remove = new Command("remove")
  .description("forget a secret")
  .argument("<name>")
  .option("--origin <origin>", "only for this origin (default: for all)")
  .action(async (name: string, flags: { origin?: string }) => {
    const { home } = loadConfig();
    const origin = flags.origin === undefined ? undefined : parseOrigin(flags.origin);
    let removed = 0;
    await changeSecrets(home, (all) => {
      const kept = all.filter((each) => !isNamed(each, name, origin));
      removed = all.length - kept.length;
      if (removed === 0) throw new Failure("There is no such secret. `secret list` shows them.");
      return kept;
    });
    say(`Removed ${removed}.`);
  });

export const secret = new Command("secret")
  .description("keep the passwords and keys that workflows type")
  .addCommand(set)
  .addCommand(list)
  .addCommand(remove);
