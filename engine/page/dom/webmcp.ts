/** `modelContext` is on the document or the navigator, by the version of Chromium, and only in a secure context. */
export function hasWebMcp(): boolean {
  return "modelContext" in Document.prototype || "modelContext" in navigator;
}
