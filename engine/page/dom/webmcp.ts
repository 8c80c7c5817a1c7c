/** Chromium has had it on both objects, and exposes it only in a secure context. */
export function hasWebMcp(): boolean {
  return "modelContext" in Document.prototype || "modelContext" in navigator;
}
