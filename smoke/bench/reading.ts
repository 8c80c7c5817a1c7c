// How complete the outline is on big real pages, and what it costs beside Playwright MCP's. It times nothing.
// Needs Debian's python3.11-doc and Gitea. Exits with 1 if a figure misses its bound.
import { countTokens } from "gpt-tokenizer";
import { signIn } from "../gitea/ours.ts";
import { Gitea } from "../gitea/server.ts";
import { Agent } from "../harness/agent.ts";
import { Person } from "../harness/person.ts";
import { type Json, Relay } from "../harness/relay.ts";
import { Site } from "../harness/site.ts";
import { type Peer, startPeer } from "./peers.ts";
import { type Tally, tally } from "./reading/completeness.ts";
import { serveDocs } from "./reading/docs.ts";

const BOUNDS = { foundShare: 0.995, tokenShare: 0.45, defaultReplyTokens: 10_000 };
const DOC_PAGES = [
  "library/os",
  "library/stdtypes",
  "library/argparse",
  "whatsnew/3.11",
  "library/index",
  "py-modindex",
];
const ISSUES = 25;

interface Result {
  controls: Tally;
  words: Tally;
  tokens: number;
  peerTokens: number;
  defaultReplyTokens: number;
}

async function fillGitea(gitea: Gitea): Promise<string[]> {
  const repository = `repos/${gitea.repository}`;
  const body =
    "## Steps\n1. Open the **cart**\n2. Press `Pay`\n\n| got | wanted |\n|---|---|\n| 500 | 200 |\n\n- [ ] mended";
  for (let number = 1; number <= ISSUES; number++) {
    await gitea.api(`${repository}/issues`, {
      title: `Order ${number} is charged twice`,
      body,
      labels: [1 + (number % 4)],
    });
    if (number <= 8) await gitea.api(`${repository}/issues/1/comments`, { body: `Seen again with order ${number}.` });
  }
  const code = Array.from({ length: 100 }, (_, line) => `export const price${line} = total("order ${line}") * 1.19;`);
  await gitea.api(`${repository}/contents/prices.ts`, { content: btoa(code.join("\n")) });
  const pages = ["", "/issues", "/issues/1", "/issues/new", "/src/branch/main/prices.ts", "/settings"];
  return [...pages.map((page) => `/${gitea.repository}${page}`), "/user/settings"].map((path) => gitea.url + path);
}

async function signInPeer(peer: Peer, { url, user, password }: Gitea): Promise<void> {
  await peer.must("browser_navigate", { url: `${url}/user/login` });
  await peer.must("browser_type", { target: "#user_name", text: user });
  await peer.must("browser_type", { target: "#password", text: password, submit: true });
  await peer.must("browser_wait_for", { text: "Repositories" });
}

async function readWhole(agent: Agent, tool: string, input: Json): Promise<string> {
  let text = "";
  for (let cursor: string | undefined, first = true; first || cursor; first = false) {
    const reply = await agent.must(tool, { ...input, cursor });
    text += `${reply.text}\n`;
    cursor = /\nmore: cursor=(\S+)$/.exec(reply.text)?.[1];
  }
  return text;
}

async function measurePage(url: string, agent: Agent, person: Person, peer: Peer): Promise<Result> {
  const { tabId } = await agent.must("tabs_create", { url, active: true });
  const page = await person.pageAt(url);
  await page.waitForFunction(() => document.readyState === "complete");
  const defaults = [await agent.must("read_page"), await agent.must("get_page_text")];
  const outline = await readWhole(agent, "read_page", { max_chars: 500_000 });
  const found = await tally(page, outline, (selector) => readWhole(agent, "inspect", { selector }));
  const viewport = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await agent.must("tabs_close", { tabId });
  await peer.must("browser_resize", viewport);
  await peer.must("browser_navigate", { url });
  return {
    ...found,
    tokens: countTokens(outline),
    peerTokens: countTokens((await peer.must("browser_snapshot")).text),
    defaultReplyTokens: Math.max(...defaults.map(({ text }) => countTokens(text))),
  };
}

function summarize(results: Result[]): Record<string, number> {
  const sum = (pick: (result: Result) => number): number => results.reduce((total, each) => total + pick(each), 0);
  const share = (kind: "controls" | "words"): number =>
    1 - sum((result) => result[kind].missing.length) / sum((result) => result[kind].total);
  const [tokens, peerTokens] = [sum(({ tokens }) => tokens), sum(({ peerTokens }) => peerTokens)];
  return {
    controls: sum(({ controls }) => controls.total),
    "with a ref": Number(share("controls").toFixed(5)),
    words: sum(({ words }) => words.total),
    found: Number(share("words").toFixed(5)),
    tokens,
    "Playwright's": peerTokens,
    share: Number((tokens / peerTokens).toFixed(3)),
    "default reply": Math.max(...results.map(({ defaultReplyTokens }) => defaultReplyTokens)),
  };
}

const closers: { close(): Promise<void> }[] = [];
async function started<Part extends { close(): Promise<void> }>(starting: Promise<Part>): Promise<Part> {
  const part = await starting;
  closers.unshift(part);
  return part;
}

try {
  const site = await started(Site.start());
  const gitea = await started(Gitea.start());
  const relay = await started(Relay.start());
  const person = await started(Person.start(relay.extensionDir));
  const peer = await started(startPeer("Playwright MCP", { fastest: true }));
  await relay.waitForBrowsers(1);
  await relay.settings({ allowAll: "session" });
  const agent = await started(Agent.connect(relay));
  const urls = [...(await fillGitea(gitea)), ...serveDocs(site, DOC_PAGES)];
  await Promise.all([signIn(person, gitea).then((page) => page.close()), signInPeer(peer, gitea)]);

  const table: Record<string, Record<string, number>> = {};
  const results: Result[] = [];
  for (const url of urls) {
    const result = await measurePage(url, agent, person, peer);
    const { pathname } = new URL(url);
    results.push(result);
    table[pathname] = summarize([result]);
    const missing = [...result.controls.missing, ...result.words.missing];
    console.log(`${pathname} lacks: ${missing.slice(0, 30).join(" · ") || "nothing"}`);
  }
  const all = summarize(results);
  console.table({ ...table, all });
  const isComplete = Math.min(all["with a ref"] ?? 0, all.found ?? 0) >= BOUNDS.foundShare;
  const isCheap = (all.share ?? 1) <= BOUNDS.tokenShare && (all["default reply"] ?? 0) < BOUNDS.defaultReplyTokens;
  process.exitCode = isComplete && isCheap ? 0 : 1;
} finally {
  for (const part of closers) await part.close();
}
