import { clientCommand } from "./relay-client.ts";

export const journal = clientCommand("journal")
  .description("show what agents did, oldest first")
  .option("--session <name>", "only this agent")
  .option("--since <when>", "only from then on, as in 30m, 2h, 1d, yesterday or 2026-05-04")
  .option("--changes", "only the steps that changed something")
  .option("--browser <name>", "only this browser")
  .option("--json", "print one object a line")
  .option("--html <file>", "write a report with pictures, which stands alone")
  .action(async (flags) => (await import("./journal/show.ts")).showJournal(flags));
