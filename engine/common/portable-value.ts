/**
 * Copies a script's value into plain JSON, within a budget. It is sent to the page's own world as source, so it must
 * use nothing from outside itself, and it avoids the built-ins that old libraries replace.
 */
export function portableValue(this: unknown): unknown {
  let budget = 2_000_000;
  const copy = (value: unknown, above: unknown[]): unknown => {
    budget -= 8;
    if (typeof value === "string") {
      const room = Math.max(budget, 0);
      budget -= value.length;
      return value.length > room ? `${value.slice(0, room)}[cut: ${value.length} characters in all]` : value;
    }
    if (typeof value === "bigint" || typeof value === "symbol") return value.toString();
    if (typeof value === "function") return `[function ${value.name}]`;
    if (typeof value !== "object" || value === null) return value;
    for (let index = 0; index < above.length; index++) if (above[index] === value) return "[circular]";
    if (above.length > 40) return "[cut: too deep]";
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    const fields = value as Record<string, unknown>;
    if (kind === "Window") return "[window]";
    if (typeof fields.nodeType === "number")
      return copy(fields.outerHTML ?? fields.nodeValue ?? fields.nodeName, above);
    if (kind === "Error" || kind === "RegExp") return `${value}`;
    const path = [...above, value];
    if (Symbol.iterator in value) {
      const items: unknown[] = [];
      for (const item of value as Iterable<unknown>) {
        items[items.length] = budget < 0 ? "[cut: too large]" : copy(item, path);
        if (items[items.length - 1] === "[cut: too large]") break;
      }
      return items;
    }
    if (typeof fields.toJSON === "function") return copy(fields.toJSON(), path);
    const copied: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      copied[key] = budget < 0 ? "[cut: too large]" : copy(fields[key], path);
      if (copied[key] === "[cut: too large]") break;
    }
    return copied;
  };
  return copy(this, []);
}
