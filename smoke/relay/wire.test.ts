import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Agent, Relay, WirePeer } from "../harness/index.ts";

let relay: Relay;
let agent: Agent;
beforeAll(async () => {
  relay = await Relay.start();
  agent = await Agent.connect(relay, { session: "ada" });
});
afterAll(() => relay.close());

async function connectPeer(hello) {
  const peer = await WirePeer.connect(relay, hello);
  onTestFinished(() => peer.close());
  return peer;
}

describe("/ext", () => {
  test("both sides prove the secret, and neither sends it", async () => {
    const peer = await connectPeer();
    expect(peer.received[1]).toMatchObject({
      proof: peer.proof("relay", relay.pairingSecret),
      ownOrigins: [relay.url],
    });
    expect(JSON.stringify(peer.received)).not.toContain(relay.pairingSecret);
  });

  test.for([
    ["the agent's token", (peer) => peer.proof("extension", relay.token)],
    ["the admin's token", (peer) => peer.proof("extension", relay.adminToken)],
    ["the other role", (peer) => peer.proof("relay", relay.pairingSecret)],
    ["the secret itself", () => relay.pairingSecret],
  ])("a proof made of %s is turned away with nothing to learn from", async ([, proofOf]) => {
    const peer = new WirePeer(relay);
    await peer.greet();
    peer.send({ type: "proof", proof: proofOf(peer) });
    expect((await peer.closed).code).toBe(4001);
    expect(peer.received.map(({ type }) => type)).toEqual(["challenge"]);
  });

  test("the agent's token pairs where it was chosen and no pairing secret was, and start says so", async () => {
    const lax = await Relay.start({ env: { HERMES_TABS_PAIRING_SECRET: "" } });
    onTestFinished(() => lax.close());
    await WirePeer.connect(lax, {}, lax.token);
    await lax.process.waitForOutput(/could pose as your browser/);
    expect((await lax.status()).connected).toBe(true);
  });

  test.for([
    [0, "extension"],
    [2, "relay"],
  ])("an extension on wire version %i is told to update the %s", async ([wire, older]) => {
    const peer = new WirePeer(relay);
    await peer.greet({ wire });
    expect(await peer.closed).toEqual({ code: 4002, reason: expect.stringContaining(`Update the ${older}`) });
    await relay.process.waitForOutput(new RegExp(`Update the ${older}`));
  });

  test("a newer extension's unknown messages, keys and error codes do no harm", async () => {
    const peer = await connectPeer({ version: "9.0.0", colour: "blue" });
    peer.send({ type: "telemetry" });
    peer.socket.send("not JSON");
    const replying = agent.call("tabs_context");
    await peer.answer({ text: "quota: Too many.", error: "quota", cost: 3 });
    expect(await replying).toMatchObject({ isError: true, text: "quota: Too many." });
  });

  test("a newer connection of one browser replaces the older, whose action is not sent again", async () => {
    const older = await connectPeer();
    const clicking = agent.call("computer", { action: "left_click", ref: "ref_1" });
    const reading = agent.call("read_page");
    await Promise.all([older.next("request"), older.next("request")]);
    const newer = await connectPeer();

    expect((await older.closed).code).toBe(4003);
    expect([(await clicking).code, (await reading).code]).toEqual(["result_unknown", "no_browser"]);
    expect((await relay.status()).browsers).toHaveLength(1);
    expect(newer.received.map(({ type }) => type)).not.toContain("request");
  });

  test("a peer without proof is cut off in the middle of a large message", async () => {
    const peer = new WirePeer(relay);
    await peer.greet();
    peer.socket.send(Buffer.alloc(2 ** 20), { fin: false });
    // Left to wait for the message's end, the relay would close in good order.
    expect((await peer.closed).code).toBe(1006);
  });

  test("a message past 64 MB ends the link, and the call that waited for it", async () => {
    const peer = await connectPeer();
    peer.socket.on("error", () => {});
    const replying = agent.call("read_page");
    await peer.next("request");
    peer.socket.send(Buffer.alloc(64 * 2 ** 20 + 1), { binary: false });
    expect([(await peer.closed).code, (await replying).code]).toEqual([1009, "no_browser"]);
  });

  test("?browser= picks by name, in any case", async () => {
    const [home, work] = [await connectPeer(), await connectPeer({ browserId: "second", name: "Work" })];
    const replying = (await Agent.connect(relay, { browser: "work" })).must("tabs_context");
    await work.answer({ text: "[]" });
    expect((await replying).text).toBe("[]");
    expect(home.received.map(({ type }) => type)).not.toContain("request");
  });

  test("a session is not slipped into another browser, where its refs mean other elements", async () => {
    const fresh = await Relay.start();
    onTestFinished(() => fresh.close());
    const [bob, eve] = await Promise.all(["bob", "eve"].map((session) => Agent.connect(fresh, { session })));
    const click = { action: "left_click", ref: "ref_1" };
    const reaches = async (peer, tool, input, who = bob) => {
      const replying = who.must(tool, input);
      expect(await peer.answer({ text: "done" })).toMatchObject({ params: { tool } });
      await replying;
    };
    const spare = await WirePeer.connect(fresh, { browserId: "spare", name: "Spare", launched: true });
    await reaches(spare, "computer", click);
    await reaches(spare, "computer", click, eve);
    const own = await WirePeer.connect(fresh);

    await Promise.all([own.answer({ text: "[]" }), bob.must("workflow", { action: "list" })]);
    expect((await bob.call("read_page")).text).toMatch(/^stale_ref: .*"Spare".*"peer".*do not carry over/);
    expect((await bob.call("computer", click)).code).toBe("stale_ref");
    expect((await bob.call("navigate", { url: "back" })).code).toBe("stale_ref");
    mkdirSync(join(fresh.home, "workflows", "pay"), { recursive: true });
    const steps = ["Next", "Pay"].map((name) => ({ type: "click", element: { role: "button", name } }));
    writeFileSync(
      join(fresh.home, "workflows", "pay", "workflow.json"),
      JSON.stringify({ version: 1, inputs: {}, steps }),
    );
    expect((await bob.call("workflow", { action: "run", name: "pay", from_step: 2 })).text).toContain(
      "do not carry over",
    );
    const hermes = await Agent.connect(fresh, { session: "bob", tools: "hermes" });
    expect((await hermes.call("browser_click", { ref: "@e1" })).text).toMatch(/Spare.*do not carry over/);
    const batch = (...actions) => ({ actions: actions.map(([name, input]) => ({ name, input })) });
    const open = ["navigate", { url: "https://example.com" }];
    expect((await bob.call("browser_batch", batch(open, ["computer", click]))).code).toBe("stale_ref");
    expect(own.received.filter(({ type }) => type === "request")).toHaveLength(1);
    await reaches(own, "read_page");

    const again = await WirePeer.connect(fresh);
    await reaches(again, "computer", click);
    await reaches(again, "browser_batch", batch(open, ["read_page", {}]), eve);
    await reaches(again, "computer", click, eve);
  });

  test("a client that hangs up cancels its call", async () => {
    const peer = await connectPeer();
    const hangUp = new AbortController();
    const headers = { authorization: `Bearer ${relay.token}` };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 7, method: "tools/call", params: { name: "read_page" } });
    fetch(`${relay.url}/mcp`, { method: "POST", headers, body, signal: hangUp.signal }).catch(() => {});
    const { id } = await peer.next("request");
    hangUp.abort();
    expect(await peer.next("cancel")).toEqual({ type: "cancel", id });
  });

  test("a reply's files are saved inside their folder, and overwrite nothing", async () => {
    const peer = await connectPeer();
    const file = (text) => ({ name: "../../tokens.json", folder: "downloads", data: btoa(text) });
    const replying = agent.call("tabs_context");
    await peer.answer({ text: "done", files: [file("one"), file("two")] });
    const paths = ["tokens.json", "tokens-2.json"].map((name) => join(relay.home, "downloads", name));

    expect((await replying).text).toContain(JSON.stringify(paths[1]));
    expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(["one", "two"]);
  });

  test("a link reads the saved file, and nothing else in the output folder", async () => {
    const peer = await connectPeer();
    const file = (name, text) => ({ name, folder: "output", data: Buffer.from(text).toString("base64") });
    const replying = agent.call("tabs_context");
    await peer.answer({ text: "done", files: [file("a.pdf", "%PDF"), file("../Größe 1%.csv", "ä,b")] });
    const { links, savedPath } = await replying;
    const [pdf = "", csv = ""] = links;
    const read = async (uri: string) => (await agent.client.readResource({ uri })).contents[0];

    expect(savedPath).toBe(join(relay.home, "output", "Größe 1%.csv"));
    expect(await read(csv)).toEqual({ uri: csv, mimeType: "text/csv", text: "ä,b" });
    expect(await read(pdf)).toEqual({ uri: pdf, mimeType: "application/pdf", blob: btoa("%PDF") });
    writeFileSync(join(relay.home, "output", "b.pdf"), "mine");
    await expect(read(pdf.replace("a.pdf", "b.pdf"))).rejects.toThrow("no link to a saved file");
    writeFileSync(savedPath, "the person's own notes");
    await expect(read(csv)).rejects.toThrow("changed or removed");
  });
});
