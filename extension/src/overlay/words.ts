export type OverlayWords = Record<"controlling" | "stop" | "question" | "handover" | "recording", string>;
