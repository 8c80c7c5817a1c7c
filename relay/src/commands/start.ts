import { Command, Option } from "commander";
import type { StartFlags } from "./start/run.ts";

export const start = new Command("start")
  .description("run the relay")
  .option("--host <host>", "address to listen on (default: 127.0.0.1)")
  .option("--port <port>", "port to listen on (default: 8766)")
  .option("--launch", "also open a browser with the extension, on a profile of its own")
  .option("--no-launch", "open no browser")
  .option("--trial", "launch until a browser of your own has connected once, as npm start does")
  .option("--headless", "launch without a window (implied without a display)")
  .option("--browser-path <path>", "the browser to launch")
  .option("--browser-arg <flag>", "a flag for that browser; repeatable", (flag, flags: string[] = []) => [
    ...flags,
    flag,
  ])
  .option("--backend <name>", "where pages open (default: extension)")
  .option("--cdp-url <url>", "the browser for --backend cdp")
  .addOption(new Option("--idle-exit <seconds>", "stop after this long without a request").hideHelp())
  .action(async (flags: StartFlags) => (await import("./start/run.ts")).runRelay(flags));
