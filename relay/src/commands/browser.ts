import { Command } from "commander";
import { findBrowser } from "../browsers/launch/find.ts";
import { ensureBrowser } from "../browsers/launch/install.ts";
import { loadConfig } from "../home/config.ts";

export const browser = new Command("browser")
  .description("print the path of the browser that would be launched")
  .option("--install", "get one if there is none")
  .action(async ({ install }: { install?: boolean }) => {
    const { path } = loadConfig().browser;
    console.log(await (install && !path ? ensureBrowser() : findBrowser(path)));
  });
