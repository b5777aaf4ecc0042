// The entry for browsers, and for whatever else has fetch but not Node's sockets.

import { isUnset, refuseUnknown } from "./checks.js";
import type { ClientOptions } from "./connection.js";
import { FetchTransport } from "./fetch-transport.js";
import { Client } from "./generated/methods.js";

export * from "./common.js";
export type ConnectOptions = ClientOptions;

/**
 * A client for the server whose HTTP port is at this address, such as `https://stats.example.org`:
 * by default the site of the page.
 */
export function connect(address?: string, options: ConnectOptions = {}): Client {
  refuseUnknown(options, ["token", "retries"], "connect()");
  const { location } = globalThis as { location?: { origin: string } };
  const site = isUnset(address) ? (location?.origin ?? "") : address;
  return new Client(new FetchTransport(site), options);
}
