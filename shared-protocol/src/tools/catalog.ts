import { browserBatch, computer, formInput, handleDialog, javascript } from "./acting.ts";
import type { Listing, ToolDeclaration } from "./define.ts";
import { cdp, pageTools, readConsoleMessages, readNetworkRequests } from "./diagnostics.ts";
import { pageFacts } from "./facts.ts";
import { downloads, fileUpload, gifCreator, save, uploadImage } from "./files.ts";
import { find, getPageText, inspect, readPage, waitFor } from "./reading.ts";
import { secretPrompt, signIn, signInStep } from "./sign-in.ts";
import { askUser, navigate, resizeWindow, tabsClose, tabsContext, tabsCreate, tabsSwitch, takeMarks } from "./tabs.ts";
import { admitFile, extract, readRows, runProgram } from "./whole-jobs.ts";
import { replayCheck, replayLogin, replayStep, workflow } from "./workflow.ts";

export const TOOLS = [
  tabsContext,
  tabsCreate,
  tabsClose,
  tabsSwitch,
  navigate,
  readPage,
  find,
  getPageText,
  inspect,
  waitFor,
  computer,
  formInput,
  javascript,
  handleDialog,
  browserBatch,
  readConsoleMessages,
  readNetworkRequests,
  fileUpload,
  uploadImage,
  downloads,
  save,
  extract,
  runProgram,
  resizeWindow,
  gifCreator,
  askUser,
  signIn,
  pageTools,
  cdp,
  workflow,
  pageFacts,
  replayStep,
  replayCheck,
  replayLogin,
  signInStep,
  secretPrompt,
  readRows,
  admitFile,
  takeMarks,
] as const;

export type Tool = (typeof TOOLS)[number];

export function findTool(name: string): ToolDeclaration | undefined {
  return TOOLS.find((tool) => tool.name === name);
}

const LISTINGS: readonly Listing[] = ["core", "default", "full", "internal"];

export function toolsIn(listing: Exclude<Listing, "internal">): ToolDeclaration[] {
  return TOOLS.filter((tool) => LISTINGS.indexOf(tool.listing) <= LISTINGS.indexOf(listing));
}
