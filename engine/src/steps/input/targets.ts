import type { Visit } from "../../gate/visit.ts";
import { type ElementName, type Located, locate, locateIfNamed } from "../reading/locate.ts";
import { type PointerTarget, reach } from "./reach.ts";

/** How a call says where it means: by an element, or by a point. */
interface Place extends ElementName {
  coordinate?: number[];
}

export async function targetIfNamed(visit: Visit, place: Place): Promise<PointerTarget | undefined> {
  const [x, y] = place.coordinate ?? [];
  return (await locateIfNamed(visit, place)) ?? (x === undefined || y === undefined ? undefined : { x, y });
}

export async function targetOf(visit: Visit, place: Place): Promise<PointerTarget> {
  return (await targetIfNamed(visit, place)) ?? locate(visit, place);
}

/** For a point, the element that lies there. */
export async function elementOf(visit: Visit, target: PointerTarget): Promise<Located> {
  return "frame" in target ? target : reach(visit, target, false);
}

export async function elementIfNamed(visit: Visit, place: Place): Promise<Located | undefined> {
  const target = await targetIfNamed(visit, place);
  return target && elementOf(visit, target);
}
