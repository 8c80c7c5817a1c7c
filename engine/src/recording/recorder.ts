import { ToolError } from "@hermes-tabs/shared-protocol";
import type { RecordingParts } from "./recording.ts";
import { Recording, type RecordingOptions } from "./recording.ts";

/** Runs one recording at a time. */
export class Recorder {
  private current: Recording | undefined;

  constructor(private readonly parts: RecordingParts) {}

  async record(options: RecordingOptions, signal: AbortSignal): Promise<void> {
    if (this.current)
      throw new ToolError("tab_busy", { cause: "The browser is recording already.", next: "Stop that first." });
    this.current = new Recording(this.parts, options);
    try {
      await this.current.run(signal);
    } finally {
      this.current = undefined;
    }
  }

  end(): void {
    this.current?.end();
  }
}
