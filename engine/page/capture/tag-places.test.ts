import { expect, test } from "vitest";
import { placeTags } from "./tag-places.ts";

const bounds = { x: 0, y: 0, width: 400, height: 300 };

test("the tags of a toolbar of small icons all get a place of their own, in the picture", () => {
  const icons = Array.from({ length: 20 }, (_, index) => ({ x: index * 20, y: 100, width: 20, height: 20 }));
  const tags = [...placeTags(icons.map((box) => ({ box, tagWidth: 50, bounds }))).values()];
  expect(tags).toHaveLength(20);
  for (const tag of tags) {
    expect([tag.x >= 0, tag.x + 50 <= 400]).toEqual([true, true]);
    expect(tags.filter(({ x, y }) => Math.abs(x - tag.x) <= 50 && Math.abs(y - tag.y) <= 14)).toEqual([tag]);
  }
});

test("a cell's tag lies on the cell, not on the one above", () => {
  const cells = [50, 75].map((y) => ({ box: { x: 0, y, width: 60, height: 25 }, tagWidth: 50, bounds }));
  expect([...placeTags(cells).values()].map(({ y }) => y)).toEqual([36, 75]);
});
