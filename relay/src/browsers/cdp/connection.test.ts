import { once } from "node:events";
import { expect, test } from "vitest";
import { CdpConnection } from "./connection.ts";

test("messages that come in one chunk are handled in their order, and before the close", async () => {
  const browser = {};
  const connection = new CdpConnection({
    send: () => {},
    listen: (say, hangUp) => {
      Object.assign(browser, { say, hangUp });
    },
    close: () => {},
  });
  const handled = [];
  connection.onEvent(({ method }) => handled.push(method));
  const answered = connection.send("Page.getFrameTree").then(() => handled.push("answer"));
  const unanswered = expect(connection.send("Page.enable")).rejects.toThrow("closed");
  const closed = once(connection.closed, "abort");

  browser.say('{"id":1,"result":{}}');
  browser.say('{"method":"Page.frameNavigated"}');
  browser.hangUp("expired");
  await Promise.all([answered, unanswered, closed]);

  expect(handled).toEqual(["answer", "Page.frameNavigated"]);
  expect(connection.closed.reason).toBe("expired");
});
