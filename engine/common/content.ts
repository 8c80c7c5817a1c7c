// What the extension's content script shares with the page code.
export * from "./content-events.ts";
export * from "./secret-markup.ts";
