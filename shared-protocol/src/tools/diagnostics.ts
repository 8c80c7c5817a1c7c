import * as z from "zod";
import { defineTool, onTab, summarised } from "./define.ts";

const paged = { cursor: z.string().optional() };

export const readConsoleMessages = defineTool({
  name: "read_console_messages",
  description: "The tab's console messages and uncaught errors, from all frames. pattern is a regular expression.",
  listing: "default",
  target: "tab",
  effect: "read",
  input: z.strictObject({
    pattern: z.string().max(1000).optional(),
    onlyErrors: z.boolean().optional(),
    clear: z.boolean().optional(),
    limit: z.int().min(1).max(1000).optional(),
    ...paged,
    ...onTab,
  }),
  typed: [],
  example: { onlyErrors: true },
});

export const readNetworkRequests = defineTool({
  name: "read_network_requests",
  description:
    "Call this only when the user asks about network traffic. The first call starts capturing in all your tabs; later calls list the requests, without bodies. stop ends the capture.",
  listing: "default",
  target: "tab",
  effect: "act",
  effectOf: ({ stop }) => (stop ? "read" : "act"),
  input: z.strictObject({
    urlPattern: z.string().max(1000).optional(),
    resourceType: z.string().optional(),
    onlyFailed: z.boolean().optional(),
    clear: z.boolean().optional(),
    limit: z.int().min(1).max(100).optional(),
    stop: z.boolean().optional(),
    ...paged,
    ...onTab,
    ...summarised,
  }),
  typed: [],
  example: { urlPattern: "/api/" },
});

export const pageTools = defineTool({
  name: "page_tools",
  description: "List the tools that the page itself offers (WebMCP), or call one with name and input.",
  listing: "default",
  target: "tab",
  effect: "act",
  effectOf: ({ name }) => (name === undefined ? "read" : "act"),
  input: z.strictObject({
    name: z.string().optional(),
    input: z.record(z.string(), z.unknown()).optional(),
    ...paged,
    ...onTab,
    ...summarised,
  }),
  typed: [],
  example: {},
});

export const cdp = defineTool({
  name: "cdp",
  description:
    "Send one Chrome DevTools Protocol command to the tab or a frame. Needs tier full; in the user's browser only listed methods pass.",
  listing: "full",
  target: "tab",
  effect: "act",
  input: z.strictObject({
    method: z.string().min(1),
    params: z.record(z.string(), z.unknown()).optional(),
    frame_id: z.string().optional(),
    ...paged,
    ...onTab,
    ...summarised,
  }),
  typed: ["text"],
  example: { method: "Page.getLayoutMetrics" },
});
