// How long the side panel takes to answer the person, with a day's journal and with a full one.
import type { Page } from "puppeteer-core";
import { Person } from "../harness/person.ts";
import { Relay } from "../harness/relay.ts";
import { openPanel } from "../journal/shop.ts";
import { medianMs, printTable, timed } from "./measure.ts";

const SIZES = [300, 20_000];
const ROUNDS = 9;
const STEP_MS = 20_000;

/** Two agents on five sites. Every third step is a click, and every fiftieth sends something. */
function entryAt(index: number, atMs: number): object {
  const origin = `https://site-${Math.floor(index / 40) % 5}.test`;
  const isClick = index % 3 === 0 || index % 50 === 0;
  return {
    id: `${atMs.toString(36).padStart(9, "0")}-${index.toString(36).padStart(5, "0")}-bench`,
    atMs,
    session: `agent-${Math.floor(index / 20) % 2}`,
    outcome: "ok",
    origin,
    path: `/invoices/${index}`,
    title: `Invoice ${index}`,
    ...(isClick ? { kind: "click", input: "arrived", elements: [`Save ${index}`] } : { kind: "read" }),
    writes: index % 50 === 0 ? [{ method: "POST", origin, path: "/invoices", status: 200 }] : [],
  };
}

/** As the worker stores entries and tells an open panel of them. */
function store(page: Page, entries: object[]): Promise<void> {
  return page.evaluate(async (saved) => {
    const opening = indexedDB.open("journal");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const transaction = opening.result.transaction("entries", "readwrite");
    for (const entry of saved) transaction.objectStore("entries").put(entry);
    await new Promise((done) => transaction.addEventListener("complete", done));
    new BroadcastChannel("journal").postMessage({ saved, removed: [] });
  }, entries);
}

async function untilDrawn(panel: Page, act: Promise<unknown>): Promise<void> {
  await act;
  await panel.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
}

async function measure(size: number): Promise<number[]> {
  const relay = await Relay.start();
  const person = await Person.start(relay.extensionDir);
  try {
    const startMs = Date.now() - size * STEP_MS;
    const panel = await openPanel(person);
    await store(
      panel,
      Array.from({ length: size }, (_, index) => entryAt(index, startMs + index * STEP_MS)),
    );
    const open = await medianMs(3, async () => {
      await panel.reload();
      await panel.waitForSelector(".entry");
    });
    const filter = await medianMs(ROUNDS, () => untilDrawn(panel, panel.click("[name=changes]")));
    const step = await medianMs(ROUNDS, async (round) => {
      await store(panel, [entryAt((size + round) * 3, Date.now())]);
      await panel.waitForSelector(`.entry ::-p-text(Save ${(size + round) * 3})`);
    });
    await panel.focus("[name=search]");
    const keys: number[] = [];
    for (const key of "save 150") keys.push(await timed(() => untilDrawn(panel, panel.keyboard.type(key))));
    return [open, filter, step, Math.max(...keys)];
  } finally {
    await person.close();
    await relay.close();
  }
}

const rows: (string | number)[][] = [];
for (const size of SIZES) rows.push([size, ...(await measure(size))]);
printTable([["entries", "open, ms", '"Only changes"', "a new step shows", "slowest key of a search"], ...rows]);
