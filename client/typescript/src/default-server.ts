// The server that a site names for its users, so that no call passes its audit log by mistake.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isUnset } from "./checks.js";
import { InvalidArgument } from "./errors.js";
import type { SecurityOptions } from "./security.js";

const FOLDER =
  process.platform === "win32" ? (process.env.PROGRAMDATA ?? "C:/ProgramData") : "/etc";
const SITE_FILE = join(FOLDER, "radstat-client.toml");
const NAMES = ["server", "tls", "ca", "cert", "key", "token_file"];
// The part of TOML that the file needs: a name, and a text without escapes or a truth value.
const LINE = /^\s*(\w+)\s*=\s*(?:"([^"\\]+)"|'([^']+)'|(true|false))\s*(?:#.*)?$/;

/** The address to call. The file's credentials go only to the file's own server. */
export function defaultServer<Options extends SecurityOptions>(given: Options): [string, Options] {
  const { RADSTAT_SERVER: named, RADSTAT_CLIENT_CONFIG: chosen } = process.env;
  if (named) return [served(named), given];
  if (!chosen && !existsSync(SITE_FILE)) return [served(undefined), given];
  const path = chosen || SITE_FILE;
  const found = readSettings(path);
  const [ca, cert, key, tokenFile] = ["ca", "cert", "key", "token_file"].map((name) => {
    const file = found.get(name)?.replace(/^~(?=[/\\])/, homedir);
    return file && resolve(dirname(path), file);
  });
  const options = {
    ...given,
    ...(isUnset(given.cert) && isUnset(given.key) ? { cert, key } : {}),
    tls: given.tls ?? (found.has("tls") ? found.get("tls") === "true" : undefined),
    ca: given.ca ?? ca,
    token: given.token ?? (tokenFile ? () => readText(tokenFile, "token") : undefined),
  };
  return [served(found.get("server")), options];
}

function served(address: string | undefined): string {
  if (address && address !== "private") return address;
  const message = "This client starts no private server; give `address`, or set RADSTAT_SERVER.";
  throw new InvalidArgument(message, "address");
}

function readText(path: string, field: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path)); // Drops a byte order mark.
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InvalidArgument(`The file ${path} cannot be read (${code}).`, field);
  }
}

function readSettings(path: string): Map<string, string> {
  const fault = (problem: string) =>
    new InvalidArgument(`The settings file ${path} ${problem}.`, "address");
  const found = new Map<string, string>();
  for (const [index, line] of readText(path, "address").split(/\r?\n/).entries()) {
    if (/^\s*(#.*)?$/.test(line)) continue;
    const [, name = "", quoted, literal, truth] = LINE.exec(line) ?? [];
    if (!NAMES.includes(name) || found.has(name) || (name === "tls") !== Boolean(truth)) {
      const remedy = `write name = 'text' or tls = true, once for any of ${NAMES.join(", ")}`;
      throw fault(`has a fault in line ${index + 1}; ${remedy}`);
    }
    found.set(name, quoted ?? literal ?? truth ?? "");
  }
  if (!found.has("server")) throw fault('lacks the line server = "HOST:PORT"');
  return found;
}
