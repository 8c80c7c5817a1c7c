import { expect } from "../harness/index.ts";
import { testMedia } from "./both-backends.ts";

const test = testMedia("local");

test("without a person, cdp takes any method", async ({ agent, site }) => {
  await agent.open(site.page("Page"));
  await agent.must("cdp", { method: "Runtime.evaluate", params: { expression: "report('ran')" } });
  expect(await site.waitForReports()).toEqual(["ran"]);
  expect((await agent.call("cdp", { method: "No.such" })).code).toBe("invalid_input");
  expect((await agent.call("cdp", { method: "Page.getFrameTree", frame_id: "none" })).code).toBe("invalid_input");
});

test("resize_window gives the viewport that the page has", async ({ agent, site }) => {
  await agent.open(site.page("<script>onresize = () => report(innerWidth)</script>"));
  expect((await agent.must("resize_window", { width: 900, height: 700 })).text).toContain("now 900x");
  await expect.poll(() => site.reports()).toContain(900);
});
