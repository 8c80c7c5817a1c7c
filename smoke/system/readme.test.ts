import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freePort, ROOT, Running, removeFolder, Site, scratchFolder, writeBrowserWrapper } from "../harness/index.ts";

const READMES = ["README.md", "README.de.md"];

function read(file) {
  return readFileSync(join(ROOT, file), "utf8");
}

test("the commands that the READMEs show work in their order", async () => {
  const blocks = READMES.flatMap((file) => [...read(file).matchAll(/```sh\n(.*?)\n```/gs)].map(([, block]) => block));
  const commands = new Set(blocks.flatMap((block) => block.split("\n")).map((line) => line.replace(/\s+#.*/, "")));
  // The test run itself is the proof of `npm test`.
  const [start, , ...others] = commands;
  expect([...commands].slice(0, 2)).toEqual(["npm start", "npm test"]);

  const [home, site] = [scratchFolder(), await Site.start()];
  site.page('<a href="/more">A link</a>', { path: "/" });
  const env = {
    HERMES_TABS_HOME: home,
    HERMES_TABS_PORT: String(await freePort()),
    HERMES_TABS_BROWSER_PATH: writeBrowserWrapper(home),
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
  };
  const shell = (command) => new Running("sh", ["-c", `exec ${command}`], { cwd: ROOT, env });
  const relay = shell(start);
  onTestFinished(async () => {
    await Promise.all([relay.stop(), site.close()]);
    removeFolder(home);
  });
  await relay.waitForOutput(/Browser connected/);

  let printed = "";
  for (const command of others) {
    const { exitCode, output } = await shell(command.replaceAll("https://example.com", site.origin())).finish();
    expect(exitCode, `${command}\n${output}`).toBe(0);
    printed += output;
  }
  expect(site.requests.map(({ path }) => path)).toContain("/");
  expect(printed).toContain('link "A link"');
  expect((await relay.stop("SIGTERM")).output).toContain("The relay has stopped.");
});

test("every link between the docs leads to a file and a heading", () => {
  const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...READMES, "PROTOCOL.md", ...docs.map((name) => `docs/${name}`)].flatMap((file) =>
    [
      ...read(file)
        .replace(/```.*?```|`[^`\n]*`/gs, "")
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
    ].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${file}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
