import type { admitFile } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";

export const letProgramRead: Handler<typeof admitFile> = {
  async read(desk, { path, saved }) {
    await desk.admitFile(path, saved);
    return { lines: [] };
  },
};
