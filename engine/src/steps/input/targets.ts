import type { ElementName } from "@hermes-tabs/shared-protocol";
import type { Use } from "../../../common/search/fit.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { pointAt } from "../capture/coordinates.ts";
import { type Located, locate, locateIfNamed } from "../reading/locate.ts";
import { type PointerTarget, reach } from "./reach.ts";

/** How a call says where it means: by an element, or by a point. */
interface Spot extends ElementName {
  coordinate?: number[];
}

export async function targetIfNamed(
  reader: Reader,
  spot: Spot,
  use: Use = "press",
): Promise<PointerTarget | undefined> {
  const [x, y] = spot.coordinate ?? [];
  return (
    (await locateIfNamed(reader, spot, use)) ??
    (x === undefined || y === undefined ? undefined : pointAt(reader, { x, y }))
  );
}

export async function targetOf(reader: Reader, spot: Spot, use?: Use): Promise<PointerTarget> {
  return (await targetIfNamed(reader, spot, use)) ?? locate(reader, spot);
}

/** For a point, the element that lies there. */
export async function elementOf(reader: Reader, target: PointerTarget): Promise<Located> {
  return "frame" in target ? target : reach(reader, target, false);
}

export async function elementIfNamed(reader: Reader, spot: Spot, use?: Use): Promise<Located | undefined> {
  const target = await targetIfNamed(reader, spot, use);
  return target && elementOf(reader, target);
}
