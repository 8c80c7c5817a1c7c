import { expect, test, testBoth, testLocal } from "../harness/index.ts";
import { Picture } from "../media/picture.ts";
import { ENCRYPTED, makePdf, SCAN, SIGNS_IN, serveOnce, servePdf, textAt } from "./make.ts";

const INVOICE = makePdf(["Invoice 2041\nTotal 99 euros for Jürgen", "Payable within ten days"]);
const ATTACHED = { "content-disposition": 'attachment; filename="bill.pdf"' };

testBoth(
  "a PDF behind a login, at an address that works once, is read in a tab and in a frame",
  async ({ agent, site }) => {
    const [whole, framed] = ["/whole", "/framed"].map((path) => site.route(path, serveOnce(INVOICE)));
    await agent.open(site.page("<p>Signed in</p>", SIGNS_IN));

    expect((await agent.must("navigate", { url: whole })).text).toContain("This is a PDF. Read it with get_page_text");
    expect((await agent.must("get_page_text")).text).toContain(
      "--- page 1 of 2 ---\n\nInvoice 2041\n\nTotal 99 euros for Jürgen\n\n--- page 2 of 2 ---\n\nPayable within ten days",
    );
    expect((await agent.must("read_page")).text).toContain("Total 99 euros");

    await agent.must("navigate", { url: site.page(`<p>Before</p><iframe src="${framed}"></iframe><p>After</p>`) });
    expect((await agent.must("get_page_text")).text).toMatch(
      /Before.*page 1 of 2 in the PDF in a frame.*ten days.*After/s,
    );
    expect((await agent.must("get_page_text", { page: 2 })).text).not.toMatch(/Before|Total/);
    expect(site.requests.filter(({ path }) => ["/whole", "/framed"].includes(path))).toHaveLength(2);
  },
);

testBoth("a PDF is read from a form's answer, a revoked blob, an object and a download", async ({ agent, site }) => {
  site.route("/made", (response, request) => servePdf(makePdf([`Made by ${request.method}`]))(response, request));
  site.route("/bill", serveOnce(INVOICE, ATTACHED));
  const url = site.page(
    `<h1>Bills</h1><a href="/bill">Get</a><form method="post" action="/made"><button>Make</button></form>
    <button onclick="show()">Show</button><script>async function show() {
      const frame = document.createElement("iframe");
      frame.src = URL.createObjectURL(await (await fetch("/made", { method: "PUT" })).blob());
      frame.onload = () => report(URL.revokeObjectURL(frame.src));
      document.body.append(frame);
    }</script>`,
    SIGNS_IN,
  );
  await agent.open(url);

  expect((await agent.click("Get")).text).toContain('download "bill.pdf" (get_page_text reads it)');
  expect((await agent.must("get_page_text")).text).toMatch(/Bills.*in the downloaded PDF "bill.pdf".*Total 99/s);
  await agent.click("Show");
  await site.waitForReports();
  const withBlob = await agent.must("get_page_text");
  expect(withBlob.text).toContain("Made by PUT");
  expect(withBlob.text).not.toContain("Total 99");
  expect((await agent.must("get_page_text", { download: "bill.pdf", query: "payable" })).text).toContain("ten days");

  await agent.click("Make");
  expect((await agent.must("get_page_text")).text).toContain("Made by POST");
  await agent.must("navigate", { url: site.page(`<p>Text</p><object data="${site.origin("b")}/made"></object>`) });
  expect((await agent.must("get_page_text")).text).toContain("Made by GET");
});

test("a PDF that the person opened is read, and a blocked site's frame is not", async ({
  agent,
  site,
  share,
  settings,
}) => {
  const { tabId } = await share(site.route("/open", servePdf(INVOICE)));
  expect((await agent.must("get_page_text", { tabId })).text).toContain("Total 99");

  await agent.open(site.page(`<p>Around</p><embed src="${site.origin("b")}/open" type="application/pdf">`));
  expect((await agent.must("get_page_text")).text).toContain("Total 99");
  await settings({ blockedSites: ["b.test"] });
  expect((await agent.must("get_page_text")).text).not.toContain("Total 99");
  expect((await agent.call("get_page_text", { page: 1 })).code).toBe("invalid_input");
});

test("a long PDF comes whole through cursors, by page, and by query", async ({ agent, site }) => {
  const pages = Array.from(
    { length: 300 },
    (_, index) => `Sheet ${index + 1}.\n${index === 216 ? "The quince ripens late" : "Nothing new here"}`,
  );
  await agent.open(site.route("/long", servePdf(makePdf(pages))));

  let all = "";
  let cursor: string | undefined;
  do {
    const { text } = await agent.must("get_page_text", { cursor, max_chars: 5_000 });
    all += text;
    cursor = /cursor=(\w+)$/.exec(text)?.[1];
  } while (cursor);
  expect(all.match(/Sheet \d+\./g)).toEqual(pages.map((page) => page.split("\n")[0]));

  expect((await agent.must("get_page_text", { page: "7-8" })).text.match(/Sheet \d+/g)).toEqual(["Sheet 7", "Sheet 8"]);
  const found = await agent.must("get_page_text", { query: "quince" });
  expect(found.text).toContain("--- page 217 of 300 ---\n\nThe quince ripens late");
  expect(found.text).not.toContain("Nothing new");
  expect((await agent.call("get_page_text", { page: 301 })).text).toMatch(/^invalid_input.*from 1 to 300/);
  expect((await agent.call("get_page_text", { page: "5-2" })).code).toBe("invalid_input");
});

testLocal("columns, broken words and filled fields keep their meaning", async ({ agent, site }) => {
  const field = (name: string, value: string, flags = 0): string =>
    `<</Subtype/Widget/FT/Tx/Ff ${flags}/T(${name})/V(${value})/Rect[50 50 200 70]>>`;
  const content = [
    textAt(50, 750, "Blue chair") + textAt(300, 750, "2") + textAt(400, 750, "80.00"),
    textAt(50, 700, "A long deliv-") + textAt(50, 686, "ery of INV-") + textAt(50, 672, "AB41"),
  ].join("");
  const entries = `/Annots[${field("Town", "Bonn")}${field("PIN", "hunter2", 1 << 13)}]`;
  await agent.open(
    site.route("/form", servePdf(makePdf([{ content, entries }], { catalog: "/AcroForm<</Fields[]>>" }))),
  );

  const { text } = await agent.must("get_page_text");
  expect(text).toContain("Blue chair\t2\t80.00\n\nA long delivery of INV-AB41\n\nfield Town: Bonn\n");
  expect(text).not.toContain("hunter2");
});

test("a scan is named and drawn, and a file that cannot be read names the cause", async ({ agent, site }) => {
  await agent.open(`${site.route("/scan", servePdf(makePdf(["Cover", SCAN])))}#page=2`);
  expect((await agent.must("get_page_text")).text).toMatch(/page 2 of 2 \(a scan.*image: true/s);
  expect((await agent.must("get_page_text", { query: "total" })).text).toContain("could not be searched");
  for (const reply of [
    await agent.must("get_page_text", { page: 2, image: true }),
    await agent.must("computer", { action: "screenshot" }),
  ]) {
    const picture = new Picture(reply);
    expect(picture.pointsOf("red").length).toBeGreaterThan(0.9 * picture.width * picture.height);
  }

  const failures: [Buffer, RegExp, Record<string, string>?][] = [
    [ENCRYPTED, /^unsupported: The PDF is encrypted/],
    [INVOICE.subarray(0, 60), /^unsupported: The PDF is damaged/],
    [Buffer.from("<h1>Please sign in</h1>"), /^unsupported: .*no PDF at all/],
    [Buffer.alloc(2 ** 25 + 1), /^too_large: The PDF is over 32 MB/, { "content-length": String(2 ** 25 + 1) }],
  ];
  for (const [index, [bytes, message, headers]] of failures.entries()) {
    await agent.must("navigate", { url: site.route(`/bad-${index}`, servePdf(bytes, headers)) });
    expect((await agent.call("get_page_text")).text).toMatch(message);
  }
  await agent.must("navigate", { url: site.page('<p>Around</p><iframe src="/bad-0"></iframe>') });
  expect((await agent.must("get_page_text")).text).toMatch(/Around.*was not read. The PDF is encrypted/s);
});
