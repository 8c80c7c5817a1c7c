import type { AddressInfo } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { originOf } from "../home/config.ts";

/** Every origin under which a page could reach this server. */
export function ownOriginsOf(app: FastifyInstance, host: string): string[] {
  const { address, port } = app.server.address() as AddressInfo;
  const hosts = [host, address];
  if (address === "0.0.0.0" || address === "::") {
    const interfaces = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
    hosts.push(hostname().toLowerCase(), ...interfaces.map((entry) => entry.address));
  }
  return [...new Set(hosts.map((name) => originOf(name, port)))];
}
