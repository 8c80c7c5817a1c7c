import { Argument, Command } from "commander";
import { loadConfig } from "../home/config.ts";
import { loadTokens } from "../home/tokens.ts";

export const token = new Command("token")
  .description("print the agent's or the admin's token")
  .addArgument(new Argument("<role>").choices(["agent", "admin"]))
  .action((role: "agent" | "admin") => console.log(loadTokens(loadConfig())[role]));
