import type { Site } from "../harness/index.ts";

export const COLUMNS = ["Order", "Customer", "Total"];

/** Neighbours are alike in pairs, also across the border of two pages. */
export function orders(count: number): Record<string, string>[] {
  return Array.from({ length: count }, (_, index) => {
    const number = Math.ceil(index / 2);
    return { Order: `A-${number}`, Customer: `Müller "${number % 7}"`, Total: `-${number},50` };
  });
}

export function tableOf(rows: Record<string, string>[]): string {
  const body = rows.map((row) => `<tr>${COLUMNS.map((column) => `<td>${row[column]}`).join("")}`).join("");
  return `<table><thead><tr>${COLUMNS.map((column) => `<th>${column}`).join("")}<tbody>${body}</table>`;
}

/** Pages of 50 that the server draws. It answers 500 for the page `broken`. */
export function servePagedOrders(site: Site, count: number, broken?: number): string {
  const all = orders(count);
  return site.route("/orders", (response, { query }) => {
    const page = Number(query.get("page") ?? 1);
    const rows = all.slice((page - 1) * 50, page * 50);
    const link = (to: number, name: string, isOn: boolean): string =>
      isOn ? `<a href="?page=${to}">${name}</a>` : name;
    response.writeHead(page === broken ? 500 : 200, { "content-type": "text/html; charset=utf-8" });
    response.end(
      page === broken
        ? "Sorry"
        : `<title>Orders</title><nav><ul><li><a href="/">Home</a><li><a href="/a">Stock</a><li><a href="/b">Help</a></ul></nav>
          <h1>Orders</h1>${tableOf(rows)}<p>${page * 50 - 49}–${page * 50 - 50 + rows.length} of ${count}</p>
          <div>${link(page - 1, "Previous", page > 1)} ${link(page + 1, "Next ›", page * 50 < count)}</div>`,
    );
  });
}
