export type OverlayWords = Record<
  "controlling" | "stop" | "showWindow" | "journal" | "question" | "handover" | "pick" | "recording",
  string
>;
