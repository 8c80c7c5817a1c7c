import { BRIDGE_NAME, type Bridge, type Envelope, type PageCall, type Scope } from "../common/bridge.ts";
import { installFilter } from "./acting/input-filter.ts";
import { expectPerson } from "./acting/person.ts";
import { noteAgentAtWork, watchSurfaces } from "./acting/surfaces.ts";
import { ACTS, HOUSEKEEPING, READS } from "./api.ts";
import { elementOf, idCount } from "./dom/ids.ts";
import type { CreateOverlay } from "./dom/overlay.ts";
import { drawOverlay, provideOverlay, showActivity } from "./dom/presence.ts";
import { Refusal } from "./dom/refusal.ts";
import { adopt, possibleHosts } from "./elements/discovery.ts";
import { watchSecrets } from "./elements/secrets.ts";
import { holdShownBlob } from "./reading/own-files.ts";
import { addedScopes, isInAction, watchNewRoots } from "./watching/watch.ts";

export type { Activity, Wish } from "../common/bridge.ts";
export type { Point } from "./dom/geometry.ts";
export type * from "./dom/overlay.ts";

function nodeOf(scope: Scope): Document | Element {
  if (scope === "document") return document;
  return "id" in scope ? elementOf(scope.id) : (addedScopes()[scope.added] ?? document.createElement("i"));
}

function createBridge(): Bridge {
  const functions = { ...HOUSEKEEPING, ...READS, ...ACTS };
  const documentId = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const seal = (content: Pick<Envelope, "value" | "refusal">): string =>
    JSON.stringify({
      ...content,
      documentId,
      idCount: idCount(),
      title: document.title,
      historyKey: navigation.currentEntry?.key,
    } satisfies Envelope);
  const refuse = (error: unknown): string =>
    error instanceof Refusal ? seal({ refusal: error }) : (String(error).split("\n")[0] as string);
  const answer = ([name, args, activity]: PageCall): string | Promise<string> => {
    try {
      if (!Object.hasOwn(HOUSEKEEPING, name)) noteAgentAtWork();
      if (activity) showActivity(activity);
      const value: unknown = Reflect.apply(Reflect.get(functions, name), undefined, args);
      return value instanceof Promise ? value.then((result) => seal({ value: result })).catch(refuse) : seal({ value });
    } catch (error) {
      return refuse(error);
    }
  };
  return {
    call(...calls) {
      const answers = calls.map(answer);
      if (!isInAction()) drawOverlay();
      const haveCome = answers.every((each) => typeof each === "string");
      return haveCome ? answers.join("\n") : Promise.all(answers).then((all) => all.join("\n"));
    },
    nodeOf,
    possibleHosts: (scope) => possibleHosts(nodeOf(scope)),
    onlyHost: (scope) => [nodeOf(scope)],
    adopt,
  };
}

/** Sets the page code up in this world. The world outlives a debugger session, and so do its refs. */
export function installPage(createOverlay?: CreateOverlay): void {
  if (Object.hasOwn(globalThis, BRIDGE_NAME)) return;
  Object.defineProperty(globalThis, BRIDGE_NAME, { value: createBridge() });
  provideOverlay(createOverlay);
  installFilter();
  // Only a browser with a person at it has an overlay.
  if (createOverlay) expectPerson();
  watchSecrets();
  watchSurfaces();
  watchNewRoots();
  holdShownBlob();
}
