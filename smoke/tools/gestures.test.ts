import { expect, test, testBoth } from "../harness/index.ts";

test("a pane that scrolls by script gets the wheel", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<div role="listbox" aria-label="Map" style="height:100px;overflow:hidden" onwheel="report(event.deltaY); return false"></div>
      <div style="height:3000px"></div>`),
  );
  await agent.must("computer", { action: "scroll", ref: page.ref("Map"), scroll_amount: 2 });
  expect(await site.waitForReports(1)).toEqual([200]);
});

testBoth(
  "drags work by the browser's drag and drop, by pointer events, and to a place off screen",
  async ({ agent, site }) => {
    const page = await agent.open(
      site.page(`<div draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'card')">Card</div>
      <button style="touch-action:none" onpointerdown="moves = 0">Handle</button><p><button id="slot" style="margin-left:200px">Slot</button>
      <div style="height:1500px"></div>
      <button ondragover="event.preventDefault()" ondrop="report(event.dataTransfer.getData('text/plain'))">Bin</button>
      <script>let moves; document.onpointermove = (event) => { if (event.buttons) moves++ };
        slot.onpointerup = () => report(moves > 3 ? "dragged" : "jumped")</script>`),
    );
    await agent.must("computer", { action: "left_click_drag", start_ref: page.ref("Handle"), ref: page.ref("Slot") });
    await agent.must("computer", { action: "left_click_drag", start_ref: page.ref("Card"), ref: page.ref("Bin") });
    expect(await site.waitForReports(2)).toEqual(["dragged", "card"]);
  },
);

test("a press is held for as long as asked, and a drag follows its path", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<canvas id="pad" style="position:fixed;inset:0"></canvas>
      <button style="margin-top:200px" onpointerdown="timer = setTimeout(report, 100, 'held')" onpointerup="clearTimeout(timer); report('let go')">Arm</button>
      <script>
        const stroke = [];
        pad.onpointerdown = pad.onpointermove = ({ buttons, x, y }) => buttons && stroke.push(x + "," + y);
        pad.onpointerup = ({ shiftKey }) => report({ stroke, shiftKey });
      </script>`),
  );
  const held = await agent.must("computer", { action: "left_click", ref: page.ref("Arm"), duration: 0.4 });
  expect(held.text).toMatch(/Held button "Arm" \S+ for 0.4 s/);
  const path = JSON.parse("[[10,10],[90,130],[170,10],[250,130]]");
  const draw = (points) => agent.call("computer", { action: "left_click_drag", path: points, modifiers: "shift" });
  expect((await draw(path.slice(0, 1))).code).toBe("invalid_input");
  expect((await draw(path.with(1, [90, 9000]))).code).toBe("not_actionable");
  expect((await draw(path)).code).toBeUndefined();
  const [first, second, { stroke, shiftKey }] = await site.waitForReports(3);
  expect([first, second, shiftKey]).toEqual(["held", "let go", true]);
  const corners = path.map(String);
  expect([...new Set(stroke)].filter((point) => corners.includes(point))).toEqual(corners);
});

test("typing says so when the page has altered the text", async ({ agent, site }) => {
  await agent.open(site.page(`<input id="plain"><input id="loud" oninput="value = value.toUpperCase()">`));
  const type = async (selector) => (await agent.must("computer", { action: "type", selector, text: "ab" })).text;
  expect(await type("#plain")).not.toContain("altered");
  expect(await type("#loud")).toContain("The page altered the text");
});

testBoth("a click, a key or a choice that closes its popup has succeeded", async ({ agent, site }) => {
  const done = (how) => `opener.report('${how}'); window.close()`;
  const popup = site.page(`<button onclick="${done("click")}">Take</button><input onkeydown="${done("key")}">
    <select onchange="${done("choice")}"><option>None<option>Pier</select>`);
  const page = await agent.open(site.page(`<button onclick="window.open('${popup}', '', 'width=400')">Pick</button>`));
  for (const [tool, input, did] of [
    ["computer", { action: "left_click", selector: "button" }, "Clicked"],
    ["computer", { action: "key", selector: "input", text: "Enter" }, "Pressed"],
    ["form_input", { selector: "select", value: "Pier" }, "Set"],
  ]) {
    await agent.must("computer", { action: "left_click", ref: page.ref("Pick"), tabId: page.tabId });
    const tabId = Math.max(...(await agent.tabs()).map((tab) => tab.tabId));
    await agent.must("wait_for", { text: "Take", tabId });
    expect((await agent.must(tool, { ...input, tabId })).text).toContain(did);
  }
  expect(await site.waitForReports(3)).toEqual(["click", "key", "choice"]);
});

test("scrolling moves the container that is meant, and says when it is at its end", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<div aria-label="List" style="height:100px;overflow:auto" onscroll="report(['list', scrollTop]); last.hidden = false">
      <div style="height:300px"><button>First</button></div><p id="last" hidden>Loaded more</p></div>
      <div style="height:3000px"></div><script>onscroll = () => report(["page", scrollY])</script>`),
  );
  const scroll = (input) => agent.must("computer", { action: "scroll", scroll_direction: "down", ...input });
  expect((await scroll({ ref: page.ref("First"), scroll_amount: 1 })).text).toContain("Loaded more");
  await scroll({ scroll_amount: 4 });
  expect(await site.waitForReports(2)).toEqual([
    ["list", 100],
    ["page", 400],
  ]);
  expect((await scroll({ ref: page.ref("List"), scroll_direction: "up", scroll_amount: 9 })).text).toContain(" to 0/");
  expect((await scroll({ ref: page.ref("List"), scroll_direction: "up" })).text).toContain("Did not scroll");
});

testBoth(
  "typing sends a US keyboard's keys, any Unicode, and shortcuts however they are spelt",
  async ({ agent, site }) => {
    const page = await agent.open(
      site.page(`<input aria-label="Text" value="old" onkeydown="event.key === 'Enter' ? report([value, codes.splice(0)]) : codes.push(event.code)">
      <script>const codes = []</script>`),
    );
    await agent.must("computer", { action: "type", ref: page.ref("Text"), text: "a?\n" });
    await agent.must("computer", { action: "key", text: "cmd+A" });
    await agent.must("computer", { action: "type", text: "ü你👩‍👧" });
    await agent.must("computer", { action: "key", text: "Return" });
    const [first, second] = await site.waitForReports(2);
    expect(first).toEqual(["olda?", ["KeyA", "ShiftLeft", "Slash"]]);
    expect(second[0]).toBe("ü你👩‍👧");
  },
);

test("typing that the field does not take is no success", async ({ agent, site }) => {
  const page = await agent.open(
    site.page(
      `<input aria-label="Digits" onkeydown="return /\\d/.test(event.key)"><input aria-label="Locked" readonly>`,
    ),
  );
  expect((await agent.call("computer", { action: "type", ref: page.ref("Digits"), text: "abc" })).code).toBe(
    "value_rejected",
  );
  expect((await agent.call("computer", { action: "type", ref: page.ref("Locked"), text: "abc" })).code).toBe(
    "not_actionable",
  );
});

test("macOS's editing keys are named to the page, which gets them from the system there", async ({
  agent,
  site,
  share,
}) => {
  const { page } = await share(site.page(`<textarea aria-label="Note">one two\nthree four</textarea>`));
  await agent.click("Note");
  // After the debugger is attached, which resets this.
  const session = await page.createCDPSession();
  await session.send("Emulation.setUserAgentOverride", { userAgent: "Mac", platform: "MacIntel" });
  await agent.must("computer", { action: "key", text: "cmd+Down alt+Backspace cmd+Up shift+cmd+Right Delete" });
  expect(await page.$eval("textarea", (field) => field.value)).toBe("\nthree ");
});
