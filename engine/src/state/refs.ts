import * as z from "zod";
import type { KeptState } from "./kept-state.ts";

const COUNTER_KEY = "refCounter";
const TAB_KEY = "refs:";
const MAX_DOCUMENTS_PER_TAB = 200;

/** A run of a document's element ids and the run of refs that names them. */
const spanSchema = z.object({ firstId: z.number(), firstRef: z.number(), count: z.number() });
type Span = z.infer<typeof spanSchema>;

const counterSchema = z.object({ nextRef: z.number() });
const tabSchema = z.object({ documents: z.array(z.tuple([z.string(), z.array(spanSchema)])) });

export interface RefHome {
  tabId: number;
  documentId: string;
  id: number;
}

/** Maps the ids that each document counts for itself to refs that no other node ever gets. It survives the worker. */
export class Refs {
  private nextRef: number;
  private readonly tabs = new Map<number, Map<string, Span[]>>();

  constructor(private readonly state: KeptState) {
    this.nextRef = state.restore(COUNTER_KEY, counterSchema)?.nextRef ?? 1;
    for (const key of state.keysLeft().filter((each) => each.startsWith(TAB_KEY)))
      this.tabs.set(Number(key.slice(TAB_KEY.length)), new Map(state.restore(key, tabSchema)?.documents));
  }

  /** Makes sure that a document's first `idCount` ids have refs. */
  cover(tabId: number, documentId: string, idCount: number): void {
    const documents = this.tabs.get(tabId) ?? new Map<string, Span[]>();
    const spans = documents.get(documentId) ?? [];
    const last = spans.at(-1);
    const covered = last ? last.firstId + last.count : 0;
    if (idCount <= covered) return;
    const continues = last !== undefined && last.firstRef + last.count === this.nextRef;
    // Taking spare refs keeps the spans few where several documents grow in turn.
    const count = continues ? idCount - covered : Math.max(idCount - covered, Math.ceil(covered / 8));
    if (continues) last.count += count;
    else spans.push({ firstId: covered, firstRef: this.nextRef, count });
    this.nextRef += count;

    documents.delete(documentId);
    documents.set(documentId, spans);
    this.tabs.set(tabId, documents);
    this.state.save(COUNTER_KEY, { nextRef: this.nextRef });
    this.state.save(TAB_KEY + tabId, { documents: [...documents] });
  }

  /** Forgets a tab's oldest documents, but never one that is still there. */
  prune(tabId: number, liveDocumentIds: (string | undefined)[]): void {
    const documents = this.tabs.get(tabId);
    for (const documentId of [...(documents?.keys() ?? [])].slice(0, -MAX_DOCUMENTS_PER_TAB)) {
      if (!liveDocumentIds.includes(documentId)) documents?.delete(documentId);
    }
  }

  refOf({ tabId, documentId, id }: RefHome): number | undefined {
    const span = this.tabs
      .get(tabId)
      ?.get(documentId)
      ?.findLast(({ firstId }) => firstId <= id);
    return span && id < span.firstId + span.count ? span.firstRef + id - span.firstId : undefined;
  }

  homeOf(ref: number): RefHome | undefined {
    for (const [tabId, documents] of this.tabs) {
      for (const [documentId, spans] of documents) {
        const span = spans.find(({ firstRef, count }) => ref >= firstRef && ref < firstRef + count);
        if (span) return { tabId, documentId, id: span.firstId + ref - span.firstRef };
      }
    }
    return undefined;
  }

  forgetTab(tabId: number): void {
    if (this.tabs.delete(tabId)) this.state.forget(TAB_KEY + tabId);
  }
}
