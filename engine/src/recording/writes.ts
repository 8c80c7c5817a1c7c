import { keepNewest, type Sequel } from "@hermes-tabs/shared-protocol";
import type { Cdp } from "../browser/cdp.ts";
import { withoutQuery } from "../policy/urls.ts";

type SeenWrite = NonNullable<Sequel["write"]>;

const WRITING_TYPES = ["XHR", "Fetch", "Document"];
const MAX_OPEN = 200;

/** Tells of each write as it leaves, and again with its status. Gives the functions that end this. */
export function followWrites(cdp: Cdp, tell: (write: SeenWrite, frameId: string | undefined) => void): (() => void)[] {
  const open = new Map<string, { write: SeenWrite; frameId: string | undefined }>();
  const answer = (id: string, status: number): void => {
    const sent = open.get(id);
    open.delete(id);
    if (sent) tell({ ...sent.write, status }, sent.frameId);
  };
  return [
    cdp.on("Network.requestWillBeSent", ({ requestId: id, request, redirectResponse, type = "", frameId }) => {
      if (redirectResponse) return answer(id, redirectResponse.status);
      if (request.method === "GET" || !WRITING_TYPES.includes(type)) return;
      const write = { id, method: request.method, url: withoutQuery(request.url) };
      keepNewest(open.set(id, { write, frameId }), MAX_OPEN);
      tell(write, frameId);
    }),
    cdp.on("Network.responseReceived", ({ requestId, response }) => answer(requestId, response.status)),
  ];
}
