import { expect, test } from "../harness/index.ts";

const ARTICLE = `<nav><a href="/all">All posts</a></nav><main><h1>Tea <small>notes</small></h1>
  <p>Use <b>soft </b>water, <a href="/why (really)">see <code>why_not</code></a>.<br>2 * 3 is 10<sup>2</sup> or *less*.
  <p hidden>walrus</p><p style="visibility:hidden">heron</p><span style="-webkit-text-security:disc">badger</span>
  <ol start="3"><li>Boil<ul><li>slowly</ul><li><p>Pour</ol><blockquote><p># no heading</blockquote>
  <pre class="language-py">if tea:\n    <b>drink</b>("\`\`\`")</pre>
  <table><tr><th>Kind<th>Minutes<tr><td rowspan="2">Green | white<td>2<tr><td>3<tr><td colspan="2">Ask</table>
  <h2>Storage</h2><p>Keep it dry.</p><img alt="A tin" src="/tin.png"><input type="password" value="newt">
  </main><footer>Opening hours: 9 to 5</footer>`;

function markdownOfArticle(origin: string): string {
  return `# Tea notes

Use **soft** water, [see \`why_not\`](${origin}/why%20%28really%29).
2 * 3 is 10^2 or \\*less\\*.

3. Boil
   - slowly
4. Pour

> \\# no heading

\`\`\`\`py
if tea:
    drink("\`\`\`")
\`\`\`\`

| Kind | Minutes |
| --- | --- |
| Green \\| white | 2 |
| Green \\| white | 3 |
| Ask |  |

## Storage

Keep it dry.

![A tin](${origin}/tin.png)`;
}

function betweenMarkers({ text }: { text: string }): string {
  return /^<(page-text-\w+)>\n(.*)\n<\/\1>$/ms.exec(text)?.[2] ?? `no markers in: ${text}`;
}

test("get_page_text gives Markdown of what is drawn, under Trusted Types", async ({ agent, site }) => {
  await agent.open(
    site.page(ARTICLE, { headers: { "content-security-policy": "require-trusted-types-for 'script'" } }),
  );
  const read = async (input = {}) => betweenMarkers(await agent.must("get_page_text", input));
  expect(await read()).toBe(markdownOfArticle(site.origin()));
  expect(await read({ scope: "page" })).toMatch(/^\[All posts\].*Opening hours: 9 to 5$/s);
  expect(await read({ format: "text" })).toContain("Use soft water, see why_not.");
  expect(await read({ selector: "ol" })).toBe("3. Boil\n   - slowly\n4. Pour");
  expect(await read({ query: "storage" })).toMatch(/^# Tea notes\n\n…\n\n## Storage\n\nKeep it dry/);
  expect(await read({ query: "Öffnungszeiten" })).toContain("9 to 5");
  expect((await agent.must("get_page_text", { query: "zebra" })).text).toContain("No passage");
});

test("get_page_text tells ticks, and rows that are not drawn", async ({ agent, site }) => {
  const scroller = (content: string) => `<div style="height:100px;overflow:auto">${content}</div>`;
  await agent.open(
    site.page(`<div role="grid" aria-rowcount="200"><div role="row"><span role="gridcell" aria-checked="true"></span>
      <span role="gridcell"><span role="checkbox" aria-checked="false"></span></span>
      <span role="gridcell"><input type="checkbox" role="switch" checked></span>
      <span role="gridcell"><label><input type="checkbox" hidden checked>Paid</label></span></div></div>
      ${scroller('<div style="padding-bottom:4000px">Virtual</div>')}${scroller("<p>Whole".repeat(90))}`),
  );
  const text = betweenMarkers(await agent.must("get_page_text"));
  expect(text).toContain("| [x] | [ ] | [x] | [x] Paid |");
  expect(text.match(/^\(.*/gm)).toEqual([
    "(1 of 200 rows are drawn; scroll or page for the rest)",
    expect.stringMatching(/scroll \[ref_\d+\] for more/),
  ]);
  expect((await agent.must("get_page_text", { query: "zebra" })).text).toContain("1 of 200 rows");
});

test("get_page_text finds the content of a page that marks none", async ({ agent, site }) => {
  await agent.open(
    site.page(`<div id="navbar"><a href="/">Start</a></div><div class="cookie-banner">We use cookies</div>
      <table><tr><td class="sidebar"><a href="/a">Archive</a><td><h1>Ποτάμι 川 نهر</h1><p>${"The river runs. ".repeat(9)}</p>
      <div class="menu">Trout 12 €</div></table><div class="site-footer">Imprint</div>`),
  );
  expect(betweenMarkers(await agent.must("get_page_text"))).toMatch(/^# Ποτάμι 川 نهر\n\nThe river.*\n\nTrout 12 €$/);
});

test("get_page_text reads frames and slots, and no blocked frame", async ({ agent, site, settings }) => {
  await settings({ blockedSites: ["c.test"] });
  await agent.open(
    site.page(`<div><template shadowrootmode="closed"><p>One <slot></slot> three</p></template>two</div>
      <iframe src="${site.page("<p>four", { host: "b" })}"></iframe><iframe src="${site.page("lynx", { host: "c" })}"></iframe>
      <p>five <script>document.write("\\u00010")</script>`),
  );
  const note = "(a frame was not read: it did not load, or you may not read its site)";
  expect(betweenMarkers(await agent.must("get_page_text"))).toBe(`One two three\n\nfour\n\n${note}\n\nfive 0`);
  for (const query of ["lynx", "four"]) expect((await agent.must("get_page_text", { query })).text).toContain(note);
  expect((await agent.must("inspect", { selector: "iframe" })).text).not.toContain("c.test");
});

test("no tool's reply holds half a character", async ({ agent, site }) => {
  await agent.open(
    site.page(`<h1></h1><script>document.title = document.querySelector("h1").textContent = "Cake \\ud83c"</script>`),
  );
  const calls = { read_page: {}, get_page_text: {}, find: { query: "cake" }, javascript: { text: "document.title" } };
  for (const [tool, input] of Object.entries(calls)) {
    const { text } = await agent.must(tool, input);
    expect(text, tool).toContain("Cake");
    expect(text.isWellFormed(), tool).toBe(true);
  }
});

test("get_page_text's cursors give everything once", async ({ agent, site }) => {
  const paragraphs = Array.from({ length: 300 }, (_, index) => `Paragraph ${index}`);
  await agent.open(site.page(`<p>${paragraphs.join("<p>")}`));
  const pages = [];
  let cursor: string | undefined;
  do {
    const reply = await agent.must("get_page_text", { max_chars: 2_000, cursor });
    expect(reply.text.length).toBeLessThanOrEqual(2_000);
    pages.push(betweenMarkers(reply));
    cursor = /\nmore: cursor=(\w+)$/.exec(reply.text)?.[1];
  } while (cursor);
  expect(pages.join("\n")).toBe(paragraphs.join("\n\n"));
});
