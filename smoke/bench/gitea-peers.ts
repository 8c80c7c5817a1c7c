import type { Gitea } from "../gitea/server.ts";
import { ISSUE } from "../gitea/task.ts";
import type { Reply } from "../harness/agent.ts";
import { type CallTool, Tally } from "../harness/tally.ts";
import { type PeerName, startPeer } from "./peers.ts";

/** How a peer is told each step. `look` is its cheapest view of a whole page that has refs. */
interface Dialect {
  open(url: string): Promise<unknown>;
  look(): Promise<Reply>;
  click(ref: string): Promise<unknown>;
  fill(fields: [ref: string, value: string][]): Promise<unknown>;
  /** A look once this text is there, for a peer whose click does not wait for the page that follows. */
  lookFor?(text: string): Promise<Reply>;
}

const DIALECTS: Record<PeerName, (call: CallTool) => Dialect> = {
  "Playwright MCP": (call) => ({
    open: (url) => call("browser_navigate", { url }),
    look: () => call("browser_snapshot"),
    click: (target) => call("browser_click", { target }),
    fill: (fields) =>
      call("browser_fill_form", {
        fields: fields.map(([target, value]) => ({ target, value, name: target, type: "textbox" })),
      }),
  }),
  "Chrome DevTools MCP": (call) => ({
    open: (url) => call("navigate_page", { pageId: 1, url }),
    look: () => call("take_snapshot", { pageId: 1 }),
    click: (uid) => call("click", { pageId: 1, uid }),
    // It types a short value key by key, and on Enter Gitea's editor continues a list by itself. So lines go in by script.
    async fill(fields) {
      const elements = fields.flatMap(([uid, value]) => (value.includes("\n") ? [] : { uid, value }));
      await call("fill_form", { pageId: 1, elements });
      for (const [uid, value] of fields.filter(([, value]) => value.includes("\n"))) {
        const setValue = `(field) => { field.value = ${JSON.stringify(value)} }`;
        await call("evaluate_script", { pageId: 1, function: setValue, args: [uid] });
      }
    },
    lookFor: (text) => call("wait_for", { pageId: 1, text: [text] }),
  }),
  "agent-browser": (call) => ({
    open: (url) => call("agent_browser_open", { url }),
    look: () => call("agent_browser_snapshot", { interactive: true }),
    click: (ref) => call("agent_browser_click", { selector: `@${ref}` }),
    async fill(fields) {
      for (const [ref, text] of fields) await call("agent_browser_fill", { selector: `@${ref}`, text });
    },
    async lookFor(text) {
      await call("agent_browser_wait_for_text", { text });
      return this.look();
    },
  }),
};

function refIn({ text }: Reply, line: RegExp): string {
  const refs = text.split("\n").flatMap((each) => (line.test(each) && /(?:ref|uid)=(\w+)/.exec(each)?.[1]) || []);
  if (!refs[0]) throw new Error(`No ref for ${line} in:\n${text}`);
  return refs[0];
}

/** A peer has a browser of its own, so it signs in by itself. That is not counted. */
async function signIn(peer: Dialect, gitea: Gitea): Promise<void> {
  await peer.open(`${gitea.url}/user/login?redirect_to=/${gitea.repository}/issues`);
  const page = await peer.look();
  await peer.fill([
    [refIn(page, /textbox "Username/), gitea.user],
    [refIn(page, /textbox "Password/), gitea.password],
  ]);
  await peer.click(refIn(page, /button "Sign In"/));
  await peer.lookFor?.("New Issue");
}

/** The same steps as ours, with a look only where a new ref is needed, and one to learn the result. */
async function fileIssue(peer: Dialect): Promise<void> {
  const lookFor = (text: string): Promise<Reply> => peer.lookFor?.(text) ?? peer.look();
  await peer.click(refIn(await peer.look(), /"New Issue"/));
  const form = await lookFor("Create Issue");
  await peer.fill([
    [refIn(form, /textbox "Title/), ISSUE.title],
    [refIn(form, /textbox "Leave a comment/), ISSUE.body],
  ]);
  await peer.click(refIn(form, /Labels/));
  const labels = await peer.look();
  await peer.click(refIn(labels, new RegExp(`"${ISSUE.label}"`)));
  await peer.click(refIn(labels, /button "Create Issue/));
  const issue = await lookFor("Close Issue");
  await peer.fill([[refIn(issue, /textbox "Leave a comment/), ISSUE.comment]]);
  await peer.click(refIn(issue, /button "Close Issue/));
  refIn(await lookFor("Reopen"), /button "Reopen/);
}

export async function runWithPeer(name: PeerName, gitea: Gitea): Promise<Tally> {
  const peer = await startPeer(name);
  try {
    await signIn(DIALECTS[name](peer.must), gitea);
    const tally = new Tally();
    await fileIssue(DIALECTS[name](tally.counting(peer.must)));
    return tally;
  } finally {
    await peer.close();
  }
}
