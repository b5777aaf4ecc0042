import { refuseUnknown } from "./checks.js";
import type { ClientOptions } from "./connection.js";
import { defaultServer } from "./default-server.js";
import { Client } from "./generated/methods.js";
import { GrpcTransport } from "./grpc-transport.js";
import type { SecurityOptions } from "./security.js";

export * from "./common.js";
export interface ConnectOptions extends ClientOptions, SecurityOptions {}

/**
 * A client for the server at `HOST:PORT`: by default the one in RADSTAT_SERVER, or in the site's
 * settings file. The connection is made by the first call.
 */
export function connect(address?: string, options: ConnectOptions = {}): Client {
  const [server, given] = address === undefined ? defaultServer(options) : [address, options];
  refuseUnknown(given, ["tls", "ca", "cert", "key", "token", "retries"], "connect()");
  return new Client(new GrpcTransport(server, given), given);
}
