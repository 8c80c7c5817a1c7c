import fc from "fast-check";
import { expect, test } from "vitest";
import { Cdp } from "./cdp.ts";
import { Frame } from "./frame.ts";
import { followTraffic } from "./traffic-log.ts";

const hops = [0, 1, 2];
const marked = (hop) => ({ "Cache-Control": `hop ${hop}` });
const wire = (event) => hops.map((hop) => [event, { headers: marked(hop) }]);
const sent = hops.map((hop) => [
  "Network.requestWillBeSent",
  {
    request: { url: `https://a.test/${hop}`, method: "GET", headers: {} },
    ...(hop > 0 && { redirectResponse: { status: 302 }, redirectHasExtraInfo: true }),
  },
]);
const streams = [sent, wire("Network.requestWillBeSentExtraInfo"), wire("Network.responseReceivedExtraInfo")];
const turns = streams.flatMap((stream, index) => stream.map(() => index));

test("each hop of a redirect has its own wire headers, however the browser's three reports interleave", () => {
  const property = fc.property(fc.shuffledSubarray(turns, { minLength: turns.length }), (order) => {
    const tab = { tabId: 1, cdp: new Cdp(), frames: { top: new Frame("top"), get: () => undefined } };
    const exchanges = [];
    followTraffic(
      tab,
      () => true,
      (exchange) => exchanges.push(exchange),
    );
    const unread = streams.map((stream) => [...stream]);
    for (const index of order) {
      const [name, event] = unread[index].shift();
      tab.cdp.receive(name, { requestId: "1", ...event }, undefined);
    }
    const own = (hop) => ({ "cache-control": `hop ${hop}` });
    expect(exchanges.map(({ headers }) => headers)).toEqual(
      hops.map((hop) => ({ request: own(hop), response: own(hop) })),
    );
  });
  fc.assert(property, { seed: 1 });
});
