/**
 * @typedef {object} Area
 * @property {string} folder
 * @property {string[]} may What it may import of ours from outside the folder: packages by name, and the rest by path.
 * @property {string[]} [typesFrom] Files from which it may take types, and no code.
 * @property {boolean} [node] It runs in Node alone, so it may import Node's own modules.
 * @property {string[]} [layers] Everything in the folder, from the top down. Nothing imports from above itself.
 */

const PROTOCOL = "@hermes-tabs/shared-protocol";
const ENGINE = "@hermes-tabs/engine";

/** @type {Area[]} */
export const AREAS = [
  { folder: "shared-protocol/src", may: [] },
  { folder: "engine/common", may: [PROTOCOL] },
  { folder: "engine/page", may: [PROTOCOL, "engine/common"] },
  {
    folder: "engine/src",
    may: [PROTOCOL, "engine/common"],
    typesFrom: ["engine/page/api.ts"],
    layers: [
      "index.ts",
      "create-engine.ts",
      "api.ts",
      "tools",
      "recording",
      "journal",
      "steps",
      "gate",
      "browser",
      "state",
      "policy",
      "base",
    ],
  },
  { folder: "extension/src", may: [PROTOCOL, ENGINE, "extension/_locales"] },
  { folder: "relay/src", may: [PROTOCOL, ENGINE, "package.json", "deploy"], node: true },
  // These tests see only what a user sees.
  { folder: "smoke", may: ["deploy"], node: true },
];
