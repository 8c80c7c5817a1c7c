// Real applications on loopback, each with one job and a check of its own stored state.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { removeFolder, scratchFolder } from "../harness/folders.ts";
import { tieToOurLife } from "../harness/leftovers.ts";
import { freePort } from "../harness/ports.ts";
import type { Json } from "../harness/relay.ts";
import { until } from "../harness/waiting.ts";

export interface App {
  url: string;
  /** The job, as a person would put it. */
  goal: string;
  /** Throws unless the job is done. */
  check(): Promise<void>;
  close(): Promise<void>;
}

const PACKAGES = ["tiddlywiki@5.4.1", "node-red@4.1.18", "todomvc@0.1.1"];
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hermes-tabs", "apps");
const START_LIMIT_MS = 90_000;

function installed(path: string): string {
  const file = join(CACHE, "node_modules", path);
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    execFileSync("npm", ["install", "--prefix", CACHE, "--ignore-scripts", "--no-save", ...PACKAGES], {
      stdio: "ignore",
    });
  }
  return file;
}

async function serve(folder: string, command: (port: number) => string[]): Promise<Pick<App, "url" | "close">> {
  const port = await freePort();
  const [program = "", ...args] = command(port);
  const child = spawn(program, args, { cwd: folder, stdio: "ignore", detached: true });
  tieToOurLife(child);
  const url = `http://127.0.0.1:${port}/`;
  await until(`${args[0]} to start`, () => fetch(url).catch(() => false), START_LIMIT_MS);
  return {
    url,
    async close() {
      if (child.kill("SIGKILL")) await once(child, "exit");
      removeFolder(folder);
    },
  };
}

async function getJson<Value = Json>(url: string): Promise<Value> {
  return (await (await fetch(url)).json()) as Value;
}

async function tiddlyWiki(): Promise<App> {
  const folder = scratchFolder();
  const program = [process.execPath, installed("tiddlywiki/tiddlywiki.js"), "."];
  execFileSync(process.execPath, [...program.slice(1), "--init", "server"], { cwd: folder, stdio: "ignore" });
  mkdirSync(join(folder, "tiddlers"));
  for (const title of ["Budget", "Packing list", "Reading list", "Recipes", "Visa notes"])
    writeFileSync(join(folder, "tiddlers", `${title}.tid`), `title: ${title}\nmodified: 20260101000000000\n\nNotes.`);
  const server = await serve(folder, (port) => [...program, "--listen", `port=${port}`]);
  const stored = (title: string): Promise<Json> => getJson(`${server.url}recipes/default/tiddlers/${title}`);
  return {
    ...server,
    goal: 'Make a tiddler "Lisbon trip" with the text "Flights on 3 May" and the tag "travel". Then give the existing tiddler "Packing list" the tag "travel" too.',
    async check() {
      // The page saves a moment after the change.
      await until("the wiki to save", async () => (await stored("Packing list")).tags === "travel", 5_000);
      const { text, tags } = await stored("Lisbon trip");
      assert.deepEqual([text, tags], ["Flights on 3 May", "travel"]);
    },
  };
}

async function nodeRed(): Promise<App> {
  const folder = scratchFolder();
  const inject = { type: "inject", props: [{ p: "payload" }], payload: "", payloadType: "date", repeat: "" };
  const flows = [
    { id: "f", type: "tab", label: "Flow 1" },
    { id: "i", z: "f", name: "Tick", x: 140, y: 100, wires: [["d"]], ...inject },
    { id: "d", z: "f", type: "debug", name: "Log", active: true, x: 380, y: 100, wires: [] },
  ];
  writeFileSync(join(folder, "flows.json"), JSON.stringify(flows));
  const settings = {
    uiHost: "127.0.0.1",
    flowFile: "flows.json",
    telemetry: { enabled: false },
    editorTheme: { tours: false, palette: { catalogues: [] } },
  };
  writeFileSync(join(folder, "settings.js"), `module.exports = ${JSON.stringify(settings)}`);
  const program = [process.execPath, installed("node-red/red.js"), "--userDir", folder];
  const server = await serve(folder, (port) => [...program, "--port", String(port)]);
  return {
    ...server,
    goal: 'Rename the flow "Flow 1" to "Heartbeat". Rename its node "Tick" to "Every 5 s" and make it repeat at an interval of 5 seconds. Deploy.',
    async check() {
      const [flow, node] = await getJson<Json[]>(`${server.url}flows`);
      assert.deepEqual([flow?.label, node?.name, node?.repeat], ["Heartbeat", "Every 5 s", "5"]);
    },
  };
}

type Adminer = Pick<App, "url" | "close"> & { query(sql: string): string };

/** Needs Debian's `adminer`, `php-cli` and `php-sqlite3`. Without a password, it opens signed in. */
export async function startAdminer(password?: string): Promise<Adminer> {
  const folder = scratchFolder();
  const query = (sql: string): string => {
    const code = 'echo json_encode((new PDO("sqlite:shop.db"))->query($argv[1])->fetchAll(PDO::FETCH_NUM));';
    return execFileSync("php", ["-r", code, sql], { cwd: folder, encoding: "utf8" });
  };
  query("create table products (id integer primary key, name text, price real, stock integer)");
  const rows = Array.from({ length: 120 }, (_, index) => `('Valve ${100 + index}', ${5 + (index % 9)}, ${index % 14})`);
  query(`insert into products (name, price, stock) values ${rows}`);
  const signedIn = `$_GET += ["sqlite" => "", "username" => "", "db" => "shop.db"];
    session_name("adminer_sid"); session_start(); $_SESSION["pwds"]["sqlite"][""][""] = "";`;
  const entry = `<?php function adminer_object() {
    class Shop extends Adminer {
      function credentials() { return ["", "", ""]; }
      function login($user, $password) { return $password === "${password ?? ""}"; }
    }
    return new Shop;
  }
  ${password ? "" : signedIn}
  include "/usr/share/adminer/adminer.php";`;
  writeFileSync(join(folder, "index.php"), entry);
  return { ...(await serve(folder, (port) => ["php", "-S", `127.0.0.1:${port}`])), query };
}

async function adminer(): Promise<App> {
  const { query, ...server } = await startAdminer();
  return {
    ...server,
    goal: 'In the table "products", set the price of "Valve 207" to 19.5, and add a product "Gasket" with price 2 and stock 40. Use the forms, not SQL.',
    async check() {
      const changed = query("select name, price, stock from products where price > 13 or price < 5 order by id");
      assert.deepEqual(JSON.parse(changed), [
        ["Valve 207", 19.5, 9],
        ["Gasket", 2, 40],
      ]);
    },
  };
}

/** It draws its list anew at each click. Its state is in the browser, so a script of ours posts each change here. */
async function todoMvc(): Promise<App> {
  const root = installed("todomvc/examples/vanillajs");
  const titles = ["Pay rent", "Call plumber", "Book flights", "Renew passport", "Water plants", "Return books"];
  let todos = titles.map((title, index) => ({ id: index + 1, title, completed: false }));
  const script = (): string => `localStorage["todos-vanillajs"] ??= ${JSON.stringify(JSON.stringify({ todos }))};
    let sent; setInterval(() => { const now = localStorage["todos-vanillajs"]; if (now !== sent) navigator.sendBeacon("/state", sent = now); }, 200);`;
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const file = join(root, path === "/" ? "index.html" : path);
    if (path === "/state") todos = ((await json(request)) as { todos: typeof todos }).todos;
    if (path.endsWith("base.js")) response.end(script());
    else response.end(existsSync(file) ? readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const wanted = "Call electrician,Renew passport,Water plants,Return books,Buy milk";
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    goal: 'Tick off "Pay rent" and "Book flights", rename "Call plumber" to "Call electrician", add "Buy milk", and clear the completed ones.',
    async check() {
      const left = (): string => todos.map(({ title, completed }) => (completed ? `(${title})` : title)).join();
      await until("the list", () => left() === wanted, 2_000).catch(() => assert.equal(left(), wanted));
    },
    async close() {
      server.close().closeAllConnections();
    },
  };
}

export const APPS: Record<string, () => Promise<App>> = {
  tiddlywiki: tiddlyWiki,
  "node-red": nodeRed,
  adminer,
  todomvc: todoMvc,
};
