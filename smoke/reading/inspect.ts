import { expect, test } from "../harness/index.ts";

test("inspect gives attributes, styles and the box in the top page", async ({ agent, site }) => {
  const framed = site.page(
    `<input aria-label="Name" maxlength="9" style="position:fixed;left:20px;top:40px;width:100px;height:20px;box-sizing:border-box;background:red">`,
    { host: "b" },
  );
  const page = await agent.open(
    site.page(
      `<iframe src="${framed}" style="position:fixed;left:100px;top:50px;border:0;scale:.5;transform-origin:0 0"></iframe>`,
    ),
  );
  const { text } = await agent.must("inspect", { ref: page.ref("Name"), styles: ["backgroundColor", "colour"] });
  expect(text).toContain('maxlength="9"');
  expect(text).toContain('background-color="rgb(255, 0, 0)" colour=(no such property)');
  expect(text).toContain("box: x=110 y=70 width=50 height=10");
  expect(text).toContain("field: text");
});

test("inspect lists all matches of a selector", async ({ agent, site }) => {
  await agent.open(site.page(`${"<p>Shown</p>".repeat(150)}<p hidden>Not shown</p>`));
  const { text } = await agent.must("inspect", { selector: "p" });
  expect(text).toContain("151 matches");
  expect(new Set(text.match(/ref_\d+/g)).size).toBe(151);
  expect(text.match(/\] hidden$/gm)).toHaveLength(1);
  expect((await agent.must("inspect", { selector: "video" })).text).toContain("Nothing matches");
  expect((await agent.call("inspect", { selector: "p[" })).code).toBe("invalid_input");
});

test("inspect shows no secret, wherever the page mirrors it", async ({ agent, site }) => {
  await agent.open(
    site.page(`<div data-state='{"pass":"tiger&lily"}' style="--typed: 'tiger&lily'">
      <input type="password" value="tiger&lily" data-upper="TIGER"><input type="hidden" value="tiger&lily">
      <a href="/?p=tiger%26lily">Go</a></div><b style="-webkit-text-security:disc" data-pin="tiger">tiger</b>
      <iframe srcdoc="<input autocomplete=one-time-code value=tiger>"></iframe>`),
  );
  const { text } = await agent.must("inspect", { selector: "*", styles: ["--typed"] });
  expect(text).toContain('<input type="password" value=(withheld)');
  expect(text).not.toMatch(/tiger/i);
});
