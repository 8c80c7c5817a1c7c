import { readdirSync, readFileSync } from "node:fs";
import { importProblems } from "./problems.mjs";
import { AREAS } from "./rules.mjs";

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sourcesIn(path);
    return /\.(tsx?|mjs|jsx?)$/.test(path) ? [path] : [];
  });
}

const paths = AREAS.flatMap(({ folder }) => sourcesIn(folder));
const problems = importProblems(Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")])), AREAS);
if (problems.length > 0) {
  console.error(`${problems.join("\n")}\nThe rules for imports are in .ci/imports/rules.mjs.`);
  process.exitCode = 1;
}
