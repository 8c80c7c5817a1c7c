import { afterEach, expect, test, vi } from "vitest";
import { twoFrames } from "../dom/timing.ts";
import { startOutline } from "../outline/outline.ts";
import { collectLateChanges } from "../reading/changes.ts";
import { element, plainRefs, setPage } from "../testing/page.ts";
import { pulse } from "../watching/watch.ts";
import { beginAction, endAction, endWatch } from "./action.ts";

afterEach(() => {
  endWatch();
  vi.useRealTimers();
});

function open(html: string): void {
  setPage(html);
  startOutline({ filter: "all", indent: 0 }, 100_000);
}

async function after(change: () => unknown): Promise<string[]> {
  beginAction(true);
  await change();
  await twoFrames();
  const { passed, lines, looks } = endAction(false);
  return [...passed, ...lines, ...looks.plain, ...looks.faint].map(plainRefs);
}

function late(): string[] {
  const found = collectLateChanges(false);
  const news = found?.news.map(({ mark, line }) => `${mark} ${line}`);
  return [found?.passed, news, found?.gone, found?.looks.plain].flatMap((lines) => lines ?? []).map(plainRefs);
}

/** Leaves the frames alone, which the browser has to paint. */
function fakeTime(): void {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
}

async function showFor(durationMs: number, selector: string, text: string): Promise<void> {
  element(selector).textContent = text;
  await vi.advanceTimersByTimeAsync(durationMs);
}

test("what changes in looks alone is named, and what changes nothing is not", async () => {
  open(`<button id="star">Star</button><img alt="Cat" width="20" height="20"><p hidden id="unused">Unused</p>
    <div id="list" aria-label="List" style="height:50px;overflow:auto"><p style="height:500px">Row</p></div>`);
  await twoFrames();
  const star = element("#star");
  expect(await after(() => star.classList.add("on"))).toEqual(['looks different: button "Star" [ref]']);
  expect(await after(() => [star.classList.remove("on"), star.classList.add("on")])).toEqual([]);
  expect(await after(() => element("#unused").setAttribute("data-seen", "1"))).toEqual([]);
  expect(await after(() => element("img").setAttribute("src", "data:,"))).toEqual([
    expect.stringMatching(/^looks different: .*"Cat"/),
  ]);
  expect(await after(() => document.body.append(document.createElement("style")))).toEqual([
    "looks different: the page",
  ]);
  expect(await after(() => element("#list").scrollBy(0, 100))).toContainEqual(
    expect.stringMatching(/^scrolled: |scroll=100/),
  );
  expect(await after(() => getSelection()?.selectAllChildren(star))).toEqual(["text is selected"]);
});

test("a thin line on a large canvas counts, whether that was empty or filled, and a still canvas does not", async () => {
  open(`<canvas width="1200" height="800" aria-label="Sheet"></canvas>`);
  const context = (element("canvas") as HTMLCanvasElement).getContext("2d") as CanvasRenderingContext2D;
  const fill =
    (colour: string, ...box: [number, number, number, number]) =>
    (): void => {
      context.fillStyle = colour;
      context.fillRect(...box);
    };
  const redrawn = [expect.stringMatching(/^redrawn: .*"Sheet"/)];
  for (const draw of [fill("white", 0, 0, 1200, 800), fill("black", 301, 303, 1, 30), fill("black", 707, 101, 30, 1)]) {
    expect(await after(() => {})).toEqual([]);
    expect(await after(() => {})).toEqual([]);
    expect(await after(draw)).toEqual(redrawn);
  }
});

test("a drawing that cannot be read back, as WebGL's cannot, counts all the same", async () => {
  open(`<canvas aria-label="Scene"></canvas>`);
  const context = (element("canvas") as HTMLCanvasElement).getContext("2d") as CanvasRenderingContext2D;
  expect(await after(() => {})).toEqual([]);
  context.fillRect(0, 0, 50, 50);
  await twoFrames();
  context.reset();
  await expect.poll(late).toEqual([expect.stringMatching(/^redrawn: .*"Scene"/)]);
});

test("a video that starts or pauses is named", async () => {
  open(`<video muted aria-label="Talk"></video>`);
  const video = element("video") as HTMLVideoElement;
  expect(await after(() => void video.play().catch(() => {}))).toEqual([expect.stringMatching(/^playing: .*"Talk"/)]);
  expect(await after(() => video.pause())).toEqual([expect.stringMatching(/^paused: .*"Talk"/)]);
});

test("a message that came and went is told once, unless it was masked", async () => {
  open(`<p id="toast"></p><p id="code" style="-webkit-text-security:disc"></p>`);
  await after(() => {});
  fakeTime();
  await showFor(1_500, "#code", "hunter2");
  await showFor(1_500, "#toast", "Not sent");
  await showFor(0, "#code", "");
  await showFor(0, "#toast", "");
  expect(late()).toEqual(['came and went: "Not sent"']);
  expect(late()).toEqual([]);
});

test("a clock is told once, and again when it stops or an action rewords it", async () => {
  open(`<p id="clock">0 s</p><p id="news"></p>`);
  await after(() => {});
  fakeTime();
  let seconds = 0;
  const tick = async (times: number): Promise<void> => {
    for (let count = 0; count < times; count++) await showFor(1_000, "#clock", `${++seconds} s`);
  };
  await tick(5);
  expect(late()).toEqual(['~ "5 s"']);
  await tick(5);
  await showFor(0, "#news", "Saved");
  expect(late()).toEqual(['+ "Saved"']);

  beginAction(true);
  await tick(1);
  expect(endAction(false)).toMatchObject({ lines: [], ticked: true });
  beginAction(true);
  await showFor(1_000, "#clock", "Lap 1");
  expect(endAction(false).lines).toContain('~ "Lap 1" was "5 s"');

  await tick(2);
  expect(late()).toEqual([]);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(late()).toContain('~ "13 s"');
});

test("an answer that comes late after each of many actions is never taken for a clock", async () => {
  open(`<p id="count">Saved 0</p>`);
  fakeTime();
  for (let count = 1; count < 8; count++) {
    beginAction(true);
    endAction(false);
    await showFor(1_000, "#count", `Saved ${count}`);
    expect(late()).toContain(`~ "Saved ${count}"`);
  }
});

test("a page that nobody comes back to is left alone, and what it did until then is kept", async () => {
  open(`<p id="early"></p><p id="later"></p>`);
  fakeTime();
  beginAction();
  endAction(false);
  await showFor(600_000, "#early", "Early");
  await showFor(1_000, "#later", "Later");
  expect(late()).toEqual(['+ "Early"']);
});

test("a field that the page makes invalid only to test it is not reported", () => {
  open('<form><input aria-label="Tags"></form>');
  const field = element("input") as HTMLInputElement;
  const invalidAfterTest = (staysRequired: boolean): string[] => {
    beginAction(true);
    field.required = true;
    field.checkValidity();
    field.required = staysRequired;
    return endAction(false).invalid;
  };
  expect([invalidAfterTest(false), invalidAfterTest(true)]).toEqual([[], [expect.stringContaining("Tags")]]);
});

test("a spinner is waited for when it comes, and not again while a redraw only repeats it", async () => {
  open(`<div id="box"></div>`);
  const waitsAfter = async (html: string): Promise<boolean> => {
    beginAction(true);
    element("#box").innerHTML = html;
    const { waiting } = await pulse();
    endAction(waiting);
    return waiting;
  };
  const waits: boolean[] = [];
  for (const html of ["Loading…", "Loading…", "Done", "Loading…"]) waits.push(await waitsAfter(html));
  expect(waits).toEqual([true, false, false, true]);
});

test("of many lines that went, those with a name are told", async () => {
  open(`<div id="list">${"<button></button>".repeat(4)}<p>Ann</p></div><p>Bob</p>`);
  expect((await after(() => element("#list").remove()))[0]).toBe('- "Ann"');
});

const SHUT_MENU = `<style>ul { position: absolute; opacity: 0; height: 80px } .open ul, ul.open { opacity: 1 }</style>
  <button>Actions</button><ul><li><a href="#a">Pause</a><li><a href="#b">Remove</a></ul>`;

test.each([
  ["its own class", "ul"],
  ["the class of a large page", "body"],
])("a menu that is shut by opacity comes and goes by %s", async (_, selector) => {
  open(`${SHUT_MENU}${"<i></i>".repeat(300)}`);
  const toggle = () => element(selector).classList.toggle("open");
  expect(await after(toggle)).toEqual(['+ link "Pause" [ref]', '+ link "Remove" [ref]']);
  expect(await after(toggle)).toEqual(['- link "Pause" [ref]', '- link "Remove" [ref]']);
  expect(await after(() => element("a").append(" all"))).not.toContainEqual(expect.stringMatching(/^[+~]/));
});

test("a menu that waits far beside the page comes and goes with no mutation in it", async () => {
  open(`${SHUT_MENU}<style>ul { opacity: 1; left: -999em } button:focus + ul { left: 0 }</style>`);
  expect(await after(() => element("button").focus())).toEqual(['+ link "Pause" [ref]', '+ link "Remove" [ref]']);
  expect(await after(() => element("button").blur())).toEqual(['- link "Pause" [ref]', '- link "Remove" [ref]']);
});

test("a drawer that is moved beside the viewport comes and goes", async () => {
  open(`<style>nav { position: fixed; left: 0; width: 250px; translate: -100% } .open { translate: 0 }</style>
    <nav><a href="#a">Pause</a> <a href="#b">Remove</a></nav>`);
  const toggle = () => element("nav").classList.toggle("open");
  expect(await after(toggle)).toEqual(["+ navigation", '+  link "Pause" [ref]', '+  link "Remove" [ref]']);
  expect(await after(toggle)).toContain('- link "Pause" [ref]');
});

test("a toast that waits at no opacity is unseen, and its fading in is a change", async () => {
  open(`<style>.toast { position: fixed; opacity: 0; transition: opacity 1ms } .on { opacity: 1 }</style>
    <div class="toast">Saved</div>`);
  expect(startOutline({ filter: "all", indent: 0 }, 1_000).text).toBe('"[unseen: Saved]"\n');
  expect(await after(() => element(".toast").classList.add("on"))).toEqual(['~ "Saved"']);
  fakeTime();
  element(".toast").setAttribute("style", "opacity: 0; transition: none");
  await vi.advanceTimersByTimeAsync(200);
  element(".toast").remove();
  expect(late()).toEqual(['- "Saved"']);
});

test("a read marks a menu that is shut by opacity, and a new page leaves it out, but not a card's own buttons", () => {
  setPage(`${SHUT_MENU}<div style="position:relative;width:200px;height:100px">
    <div style="position:absolute;inset:0;opacity:0"><button>Quick view</button></div></div>`);
  const read = (brief: boolean) => plainRefs(startOutline({ filter: "all", indent: 0, brief }, 100_000).text);
  expect(read(false)).toContain('link "Pause" [ref] hidden');
  expect(read(true)).toBe('button "Actions" [ref]\nbutton "Quick view" [ref]\n');
});

test("a row with news keeps its redrawn controls among the lines", async () => {
  const rows = (count: number) =>
    [..."ABCDEF"]
      .map((name) => `<tr><td><a href="#">Go</a><td>${count} <button>Go</button><td>Item ${name}${count}`)
      .join("");
  open(`<table>${rows(1)}</table>`);
  const lines = await after(() => {
    element("table").innerHTML = rows(2);
  });
  expect(lines.filter((line) => /^[+~] +link "Go"/.test(line))).toHaveLength(6);
});

test("many controls of which only the ref is new are counted, and a few are listed", async () => {
  const redrawn = async (count: number) => {
    const bar = (total: number) => `<p>Total ${total}</p>${"<button>Star</button>".repeat(count)}`;
    open(`<div>${bar(1)}</div>`);
    const lines = await after(() => {
      element("div").innerHTML = bar(2);
    });
    endWatch();
    return lines;
  };
  expect((await redrawn(2)).filter((line) => line.startsWith('~ button "Star" [ref]'))).toHaveLength(2);
  expect(await redrawn(6)).toEqual([
    expect.stringContaining('~ "Total 2"'),
    "~ 6 controls read as before, but their refs are stale: aim at them by target",
  ]);
});
