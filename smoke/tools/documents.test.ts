import { expect, testBoth } from "../harness/index.ts";

const PIXEL_GIF = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");
const EMPTY_PDF = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj
trailer<</Root 1 0 R>>`;

/** The browser draws its player for a media type before it looks at the bytes. */
const DOCUMENTS: { name: string; type: string; body: string | Buffer; text?: string }[] = [
  { name: "json", type: "application/json", body: '{"fruit": "quince"}', text: "quince" },
  { name: "xml", type: "application/xml", body: "<fruit>medlar</fruit>", text: "medlar" },
  { name: "text", type: "text/plain", body: "damson", text: "damson" },
  {
    name: "svg",
    type: "image/svg+xml",
    body: '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">sloe</text></svg>',
    text: "sloe",
  },
  { name: "image", type: "image/gif", body: PIXEL_GIF },
  { name: "audio", type: "audio/ogg", body: "OggS" },
  { name: "video", type: "video/webm", body: "webm" },
];

testBoth("every kind of document that a browser shows can be read, on top and in a frame", async ({ agent, site }) => {
  for (const { name, type, body } of DOCUMENTS)
    site.route(`/${name}`, (response) => response.writeHead(200, { "content-type": type }).end(body));
  site.route("/error", (response) => response.destroy());

  await agent.open(site.page("<p>Start</p>"));
  for (const { name, text = "" } of DOCUMENTS) {
    await agent.must("navigate", { url: `${site.origin()}/${name}` });
    expect((await agent.must("read_page")).text, name).toContain(text);
    expect((await agent.must("get_page_text")).text, name).toContain(text);
    await agent.must("computer", { action: "left_click", coordinate: [8, 8] });
  }
  expect((await agent.call("navigate", { url: `${site.origin()}/error` })).text).toContain("ERR_EMPTY_RESPONSE");
  expect((await agent.call("read_page")).text).toMatch(/could not|failed|ERR_|didn.t send/);

  // Frames of the same site share the page's process, and those of another site have their own.
  for (const host of ["a", "b"] as const) {
    const frames = [...DOCUMENTS, { name: "error" }].map(
      ({ name }) => `<iframe src="${site.origin(host)}/${name}"></iframe>`,
    );
    const html = `<body onload="report('loaded')"><button onclick="report('alive')">Go on</button>${frames.join("")}`;
    const before = site.reports().length;
    await agent.must("navigate", { url: site.page(html) });
    await site.waitForReports(before + 1);
    const outline = await agent.must("read_page");
    for (const { text = "" } of DOCUMENTS) expect(outline.text).toContain(text);
    await agent.must("computer", { action: "left_click", ref: outline.ref("Go on") });
    expect((await site.waitForReports(before + 2)).at(-1)).toBe("alive");
  }
});

testBoth("a PDF is named as one, and the page around a framed one stays usable", async ({ agent, site }) => {
  const pdf = site.route("/pdf", (response) =>
    response.writeHead(200, { "content-type": "application/pdf" }).end(EMPTY_PDF),
  );
  await agent.open(site.page("<p>Start</p>"));

  // Each viewer takes an extension's debugger off the tab as it starts, which no call may suffer from.
  expect((await agent.must("navigate", { url: pdf })).text).toContain("This is a PDF");
  expect((await agent.must("read_page")).text).toContain("This is a PDF");

  const url = site.page(
    `<body onload="report('loaded')"><button onclick="report('alive')">Go on</button><a href="${pdf}">Whole</a>
      <iframe src="${pdf}"></iframe><iframe src="${pdf}?second"></iframe>`,
  );
  const opened = await agent.open(url);
  expect(opened.text).toContain("A frame shows a PDF");
  await agent.must("computer", { action: "left_click", ref: opened.ref("Go on") });
  expect((await site.waitForReports(2)).toSorted()).toEqual(["alive", "loaded"]);
  const { text } = await agent.must("computer", { action: "left_click", ref: opened.ref("Whole") });
  expect(text).toMatch(/This is a PDF.*Clicked/s);
  expect(site.requests.filter(({ path }) => url.endsWith(path))).toHaveLength(1);
});
