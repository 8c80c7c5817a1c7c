/** Drops the entries that came first until `limit` are left. Gives whether it dropped any. */
export function keepNewest(entries: unknown[] | Map<unknown, unknown> | Set<unknown>, limit: number): boolean {
  if (Array.isArray(entries)) return entries.splice(0, entries.length - limit).length > 0;
  if (entries.size <= limit) return false;
  for (const oldest of entries.keys()) {
    entries.delete(oldest);
    if (entries.size <= limit) break;
  }
  return true;
}
