import fc from "fast-check";
import { serveApp } from "../fields/apps.ts";
import type { Agent } from "../harness/agent.ts";
import { expect, test } from "../harness/index.ts";
import type { Site } from "../harness/site.ts";
import { Picture } from "../media/picture.ts";
import { holdBack, LATER } from "./later.ts";

// If a step changed the page's pixels or sent a request, its reply or the next does not pass that over.

const SEED = 15;
/** More than a caret has. */
const MIN_CHANGED_BYTES = 300;
const SAYS_NOTHING = /^(tab \d+|Clicked |Screenshot |Nothing changed yet)/;

/** What a button may do. `box` is its own element. */
const EFFECTS = {
  nothing: "",
  undone: "box.className = 'on'; box.removeAttribute('class')",
  text: "box.append('Done')",
  class: "box.className = 'on'",
  style: "box.style.translate = '20px'",
  attribute: "box.dataset.on = ''",
  sheet:
    "document.head.append(Object.assign(document.createElement('style'), { textContent: '#' + box.id + ' { background: teal }' }))",
  shape: "box.append(document.createElement('hr'))",
  removal: "box.querySelector('canvas').remove()",
  image: "box.querySelector('img').src = PICTURE",
  canvas: "box.querySelector('canvas').getContext('2d').fillRect(4, 4, 20, 20)",
  scroll: "box.scrollTop = 25",
  write: "await fetch('/write/' + box.id, { method: 'POST' })",
  read: "await fetch('/read/' + box.id)",
};

interface Button {
  effect: keyof typeof EFFECTS;
  isLate: boolean;
}

function pageWith(buttons: Button[]): string {
  const cells = buttons.map(({ effect, isLate }, index) => {
    const run = `async () => { const box = box${index}; ${EFFECTS[effect]} }`;
    return `<section><button id="do${index}">Do ${index}</button><div id="box${index}"><canvas width="30" height="30"></canvas><img></div>
      <script>do${index}.onclick = ${isLate ? `() => later([${run}])` : run}</script></section>`;
  });
  return `<style>
      section { float: left; width: 130px; height: 80px } button { all: unset } img { width: 30px; height: 30px }
      div { height: 50px; overflow: hidden } div::after { content: ""; display: block; height: 60px; background: linear-gradient(red, blue) }
      canvas { border: 3px solid } .on, [data-on] { background: orange }
    </style>${LATER}
    <script>const PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'><circle r='30'/></svg>"</script>${cells.join("")}`;
}

function differ(one: Picture, other: Picture): boolean {
  return one.pixels.filter((byte, at) => Math.abs(byte - (other.pixels[at] ?? 0)) > 24).length > MIN_CHANGED_BYTES;
}

/** A picture of the page at rest, with all that the replies said on the way. */
async function restingPicture(agent: Agent): Promise<{ picture: Picture; text: string }> {
  const texts: string[] = [];
  for (let last: Buffer | undefined; ; ) {
    const reply = await agent.must("computer", { action: "screenshot" });
    texts.push(reply.text);
    if (last?.equals(reply.images[0]?.bytes ?? Buffer.of()))
      return { picture: new Picture(reply), text: texts.join("\n") };
    last = reply.images[0]?.bytes;
  }
}

function newsIn(text: string): string[] {
  return text.split("\n").filter((line) => !SAYS_NOTHING.test(line));
}

function requestsTo(site: Site): number {
  return site.requests.filter(({ path }) => /^\/(write|read|state)/.test(path)).length;
}

test("on a generated page, replies tell of a click exactly where it changed pixels or sent a request", async ({
  agent,
  site,
}) => {
  const effects = Object.keys(EFFECTS) as Button["effect"][];
  const all = effects.flatMap((effect) => [false, true].map((isLate) => ({ effect, isLate })));
  const [buttons = []] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed: SEED, numRuns: 1 });
  const go = holdBack(site, "/go");
  await agent.open(site.page(pageWith(buttons)));
  await agent.must("read_page");
  let { picture: before } = await restingPicture(agent);
  for (const [index, button] of buttons.entries()) {
    const [requests, reports] = [requestsTo(site), site.reports().length];
    const reply = await agent.must("computer", { action: "left_click", selector: `#do${index}` });
    if (button.isLate) await Promise.all([go.answer(), site.waitForReports(reports + 1)]);
    const next = await agent.must("computer", { action: "screenshot" });
    const after = new Picture(next);
    const happened = differ(before, after) || requestsTo(site) > requests;
    const said = `${reply.text}\n${next.text}`;
    expect.soft(newsIn(said).length > 0, `${JSON.stringify(button)}\n${said}`).toBe(happened);
    before = after;
  }
});

test("in a real application, no click that changed pixels or sent a request is passed over", async ({
  agent,
  site,
}) => {
  await agent.open(await serveApp(site, "mui.jsx"));
  await agent.must("wait_for", { text: "Departure" });
  let eventful = 0;
  for (const pick of fc.sample(fc.nat(1_000), { seed: SEED, numRuns: 8, unbiased: true })) {
    const { text } = await agent.must("read_page", { filter: "viewport" });
    const controls = text
      .split("\n")
      .filter(
        (line) =>
          /^ *(button|option|gridcell|radio|combobox "(Seat|Extras))\b.*\[ref_/.test(line) &&
          !/ (covered|disabled)/.test(line),
      );
    const ref = /ref_\d+/.exec(controls[pick % controls.length] ?? "")?.[0];
    // What the pointer alone changes is not the click's doing.
    await agent.must("computer", { action: "hover", ref });
    const [before, requests] = [await restingPicture(agent), requestsTo(site)];
    const reply = await agent.must("computer", { action: "left_click", ref });
    const after = await restingPicture(agent);
    if (!differ(before.picture, after.picture) && requestsTo(site) === requests) continue;
    eventful++;
    expect(newsIn(`${reply.text}\n${after.text}`), reply.text).not.toEqual([]);
  }
  expect(eventful).toBeGreaterThan(4);
});
