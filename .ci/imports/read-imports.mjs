import { posix } from "node:path";
import { parseSync } from "oxc-parser";

/**
 * @typedef {object} Import
 * @property {string} file The importing file, from the repository's root.
 * @property {string} target A path from the repository's root, or a package's name.
 * @property {boolean} isPath
 * @property {boolean} typesOnly
 * @property {string[]} names What it imports by name.
 */

/** The nodes of a syntax tree that name another module, including `import()` as a value and as a type. */
function importNodes(tree) {
  const found = [];
  const pending = [tree];
  for (const node of pending) {
    if (typeof node.source?.value === "string") found.push(node);
    for (const child of Object.values(node)) if (child && typeof child === "object") pending.push(child);
  }
  return found;
}

/** @type {(file: string, text: string) => Import[]} */
export function readImports(file, text) {
  const { program, errors } = parseSync(file, text);
  if (errors.length > 0) throw new Error(`${file} cannot be parsed: ${errors[0].message}`);
  return importNodes(program).map(({ type, source, importKind, exportKind, specifiers = [] }) => {
    const isPath = source.value.startsWith(".");
    return {
      file,
      target: isPath ? posix.join(posix.dirname(file), source.value) : source.value,
      isPath,
      // `import { type A }` does not count: it still loads the module.
      typesOnly: type === "TSImportType" || (importKind ?? exportKind) === "type",
      names: specifiers.flatMap(({ imported }) => imported?.name ?? []),
    };
  });
}
