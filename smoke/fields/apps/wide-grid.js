import { AllCommunityModule, createGrid } from "ag-grid-community";

const asked = new URLSearchParams(location.search);
const fields = Array.from({ length: Number(asked.get("columns")) }, (_, column) => `c${column}`);
const rowData = Array.from({ length: Number(asked.get("rows")) }, (_, row) =>
  Object.fromEntries(fields.map((field, column) => [field, `${Math.floor(row / 2)}.${column}`])),
);
const box = document.querySelector("#app");
box.style.height = "500px";
const columnDefs = fields.map((field, column) => ({
  field,
  pinned: column === 0 ? "left" : undefined,
  filter: true,
  floatingFilter: true,
}));
const paging = asked.has("page") && { pagination: true, paginationPageSize: 100 };
createGrid(box, { rowData, columnDefs, ...paging }, { modules: [AllCommunityModule] });
