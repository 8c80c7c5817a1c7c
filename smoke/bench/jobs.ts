// How an extraction grows with its rows, what a program adds to a step, and sixty rows of a file in a real application.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { countTokens } from "gpt-tokenizer";
import { Site } from "../harness/site.ts";
import { orders, tableOf } from "../jobs/orders.ts";
import { startAdminer } from "./apps.ts";
import { medianMs, startProduct } from "./measure.ts";

const STEPS = 200;
const [site, adminer] = await Promise.all([Site.start(), startAdminer()]);
const { agent, close } = await startProduct();

/** Waits for a job to its end, and gives the tokens of all its replies. */
async function tokensOfProgram(input: { code: string } | { job: string }): Promise<number> {
  const { text } = await agent.must("run_program", input);
  const job = /^running: job=(\S+)/m.exec(text)?.[1];
  return countTokens(text) + (job ? await tokensOfProgram({ job }) : 0);
}

try {
  for (const count of [1_000, 10_000]) {
    await agent.open(site.page(tableOf(orders(count))));
    let path = "";
    const ms = await medianMs(3, async () => {
      path = (await agent.must("extract", { save_as: "rows.json" })).savedPath;
    });
    assert.deepEqual(JSON.parse(readFileSync(path, "utf8")), orders(count));
    console.log(`${count} rows reach a file in ${ms.toFixed(0)} ms.`);
  }

  await agent.open(site.page("<button>Go</button>"));
  const called = await medianMs(STEPS, () => agent.must("read_page"));
  const code = `for (let step = 0; step < ${STEPS}; step++) await tools.read_page({})`;
  const inProgram = (await medianMs(3, () => agent.must("run_program", { code }))) / STEPS;
  console.log(`A small read takes ${called.toFixed(1)} ms as a call, and ${inProgram.toFixed(1)} ms in a program.`);

  const parts = Array.from({ length: 60 }, (_, index) => ({ name: `Part ${index}`, stock: String(index * 3) }));
  await agent.must("run_program", { code: `files.write("parts.csv", ${JSON.stringify(parts)})` });
  await agent.open(`${adminer.url}?sqlite=&username=&db=shop.db&edit=products`);
  const tokens = await tokensOfProgram({
    code: `for (const { name, stock } of files.rows("parts.csv")) {
      await tools.form_input({ fields: [{ target: "name textbox", value: name }, { target: "stock textbox", value: stock }] });
      await tools.computer({ action: "left_click", target: "Save and insert next" });
    }`,
  });
  const stored = JSON.parse(adminer.query("select name, stock from products where id > 120"));
  assert.deepEqual(
    stored,
    parts.map(({ name, stock }) => [name, Number(stock)]),
  );
  console.log(`Adminer has each of 60 rows once, for ${tokens} reply tokens.`);
} finally {
  await close();
  await Promise.all([site.close(), adminer.close()]);
}
