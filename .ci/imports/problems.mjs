import { isBuiltin } from "node:module";
import { readImports } from "./read-imports.mjs";

/** @import { Import } from "./read-imports.mjs" */
/** @import { Area } from "./rules.mjs" */

/** @type {(path: string, folder: string) => boolean} */
const isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`);

/** @type {(area: Area, path: string) => string} */
const layerOf = ({ folder }, path) => path.slice(folder.length + 1).split("/")[0];

/** @type {(area: Area, found: Import) => string | undefined} */
function brokenRule(area, { file, target, isPath, typesOnly, names }) {
  const { folder, may, typesFrom = [], node, layers } = area;
  if (isPath && isWithin(target, folder)) {
    const [own, other] = [layerOf(area, file), layerOf(area, target)];
    const isAbove = layers?.includes(other) && layers.indexOf(other) < layers.indexOf(own);
    return isAbove ? `${other} stands above ${own}` : undefined;
  }
  if (typesFrom.includes(target)) return typesOnly ? undefined : "only `import type` is allowed from there";
  if (isPath || target.startsWith("@hermes-tabs/")) {
    if (may.some((allowed) => isWithin(target, allowed))) return undefined;
    return `${folder} may import ${[...may, ...typesFrom].join(", ") || "nothing else of ours"}`;
  }
  if (node || file.endsWith(".test.ts")) return undefined;
  if (isBuiltin(target)) return `${folder} also runs outside Node`;
  return target === "zod" && names.includes("z") ? "write `import * as z`, or all of zod is bundled" : undefined;
}

/**
 * An import joins the two entries, files or folders, at which its two paths part. Any circle of files is a circle of
 * such siblings too, so one graph finds both kinds.
 * @type {(imports: Import[]) => Map<string, Map<string, Import>>}
 */
function siblingGraph(imports) {
  const graph = new Map();
  for (const found of imports.filter(({ isPath }) => isPath)) {
    const paths = [found.file.split("/"), found.target.split("/")];
    const parting = paths[0].findIndex((name, index) => name !== paths[1][index]);
    const [from, to] = paths.map((path) => path.slice(0, parting + 1 || undefined).join("/"));
    graph.set(from, (graph.get(from) ?? new Map()).set(to, found));
  }
  return graph;
}

/** @type {(imports: Import[]) => string[]} */
function circles(imports) {
  const graph = siblingGraph(imports);
  const finished = new Set();
  const found = [];
  const visit = (entry, trail) => {
    if (trail.includes(entry)) {
      const circle = [...trail.slice(trail.indexOf(entry)), entry];
      const steps = circle.slice(1).map((to, index) => graph.get(circle[index]).get(to));
      const examples = steps.map(({ file, target }) => `\n  ${file} imports ${target}`);
      found.push(`A circle: ${circle.join(" > ")}${examples.join("")}`);
    } else if (!finished.has(entry)) {
      for (const next of graph.get(entry)?.keys() ?? []) visit(next, [...trail, entry]);
      finished.add(entry);
    }
  };
  for (const entry of graph.keys()) visit(entry, []);
  return found;
}

/**
 * All that is wrong with the imports of these files, whose texts are given by path.
 * @type {(files: Record<string, string>, areas: Area[]) => string[]}
 */
export function importProblems(files, areas) {
  const problems = new Set();
  const imports = [];
  for (const [file, text] of Object.entries(files)) {
    const area = areas.find(({ folder }) => isWithin(file, folder));
    if (!area) continue;
    if (area.layers && !area.layers.includes(layerOf(area, file))) {
      problems.add(`${area.folder}/${layerOf(area, file)} has no place among the layers.`);
    }
    for (const found of readImports(file, text)) {
      imports.push(found);
      const rule = brokenRule(area, found);
      if (rule) problems.add(`${file} imports ${found.target}, but ${rule}.`);
    }
  }
  return [...problems, ...circles(imports)];
}
