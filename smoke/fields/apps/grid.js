import { AllCommunityModule, createGrid } from "ag-grid-community";

const CITIES = ["Lisbon", "Oslo", "Quito", "Hanoi"];
const rowData = Array.from({ length: 4000 }, (_, index) => ({
  order: `A-${index}`,
  city: CITIES[index % 4],
  total: (index * 7919) % 10007,
}));
const box = document.querySelector("#app");
box.style.height = "400px";
const columnDefs = [{ field: "order" }, { field: "city", filter: true, floatingFilter: true }, { field: "total" }];
const grid = createGrid(box, { rowData, columnDefs }, { modules: [AllCommunityModule] });
globalThis.state = () => ({
  rows: grid.getDisplayedRowCount(),
  sort: grid.getColumnState().find(({ colId }) => colId === "total").sort,
  far: grid.getDisplayedRowAtIndex(700).data,
});
