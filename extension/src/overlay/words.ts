export type OverlayWords = Record<
  "controlling" | "stop" | "showWindow" | "question" | "handover" | "recording",
  string
>;
