// Decides how a connection is secured.

import { readFileSync } from "node:fs";
import { BlockList, isIP } from "node:net";
import { ChannelCredentials } from "@grpc/grpc-js";
import { isUnset, wrong } from "./checks.js";
import type { ClientOptions } from "./connection.js";
import { InvalidArgument } from "./errors.js";

/** PEM text, its bytes, or the path of a file that holds it. */
type Pem = string | Uint8Array;

export interface SecurityOptions extends Pick<ClientOptions, "token"> {
  /** Unset, TLS is on unless the host is loopback and none of `ca`, `cert` and `key` is given. */
  tls?: boolean | undefined;
  /** The only authorities to trust, as PEM or its path. Default: those that Node trusts. */
  ca?: Pem | undefined;
  /** This client's certificate, as PEM or its path. */
  cert?: Pem | undefined;
  /** That certificate's key, as PEM or its path. */
  key?: Pem | undefined;
}

const PEM_START = "-----BEGIN ";
const FILES = ["ca", "cert", "key"] as const;
const ADDRESS = /^(?:([\w.-]+)|\[([\da-f:.]+)\]):\d{1,5}$/i;
const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

function isLoopback(address: string): boolean {
  const [, name, ipv6] = ADDRESS.exec(address) ?? [];
  const host = name ?? ipv6;
  if (host === undefined) {
    // The address is not shown, since a URL can hold a password.
    throw new InvalidArgument("`address` must be HOST:PORT, such as 127.0.0.1:50051.", "address");
  }
  if (!isIP(host)) return host.toLowerCase() === "localhost";
  return LOOPBACK.check(host, ipv6 ? "ipv6" : "ipv4");
}

export function usesTls(address: string, options: SecurityOptions): boolean {
  const local = isLoopback(address);
  const file = FILES.find((name) => !isUnset(options[name]));
  const tls = options.tls ?? (!local || file !== undefined);
  if (typeof tls !== "boolean") throw wrong("tls", tls, "give true or false");
  if (!tls && file) {
    throw new InvalidArgument(`\`${file}\` is for TLS, but \`tls\` is false; drop one.`, "tls");
  }
  if (!tls && !local && !isUnset(options.token)) {
    const message = `Without TLS the token could be read on its way to ${address}; turn \`tls\` on.`;
    throw new InvalidArgument(message, "tls");
  }
  return tls;
}

export function credentials(address: string, options: SecurityOptions): ChannelCredentials {
  if (!usesTls(address, options)) return ChannelCredentials.createInsecure();
  const [ca, cert, key] = FILES.map((name) => readPem(name, options[name]));
  if (!cert !== !key) {
    throw new InvalidArgument("`cert` and `key` go together; give both.", cert ? "key" : "cert");
  }
  try {
    // Said outright, so that NODE_TLS_REJECT_UNAUTHORIZED has no say.
    return ChannelCredentials.createSsl(ca, key, cert, { rejectUnauthorized: true });
  } catch (error) {
    const message = `\`cert\` and \`key\` are not a certificate and its unencrypted key (${error}).`;
    throw new InvalidArgument(message, "key");
  }
}

/** The value is never shown: it may be a key. */
function readPem(name: string, given: Pem | undefined): Buffer | null {
  if (isUnset(given)) return null;
  const remedy = "give PEM text, or the path of a PEM file";
  let content: Buffer;
  try {
    const isPath = !(given instanceof Uint8Array) && !String(given).includes(PEM_START);
    content = isPath ? readFileSync(given) : Buffer.from(given);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InvalidArgument(`\`${name}\` cannot be read (${code}); ${remedy}.`, name);
  }
  if (!content.includes(PEM_START)) {
    throw new InvalidArgument(`\`${name}\` is not PEM; ${remedy}.`, name);
  }
  return content;
}
