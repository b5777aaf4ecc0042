// The call behind a result, which its figures, sentences and report are made from.

import { type DescMethod, fromBinary, toBinary } from "@bufbuild/protobuf";
import { isUnset } from "./checks.js";
import { isTable } from "./contract.js";
import { InvalidArgument } from "./errors.js";
import { encodeRequest } from "./request.js";

export interface Origin {
  method: DescMethod;
  /** The request without its tables. */
  request: Uint8Array;
  response: Uint8Array;
  requestId: string | null;
  sources: { table: string; rows?: number }[];
}

const MOST_KEPT_BYTES = 256 * 2 ** 20;

const origins = new WeakMap<object, Origin>();
// The latest whole requests, oldest first: a figure may need the call repeated for more output.
const requests = new Map<Origin, Uint8Array>();
let keptBytes = 0;
const collected = new FinalizationRegistry(forget);

function forget(origin: Origin): void {
  keptBytes -= requests.get(origin)?.length ?? 0;
  requests.delete(origin);
}

/** What is known as the call starts. The caller may change `given` before it ends. */
export function asked(method: DescMethod, given: object): Omit<Origin, "response" | "requestId"> {
  const values: Record<string, unknown> = { ...given };
  const sources = [];
  for (const { name } of method.input.fields.filter(isTable)) {
    const table = values[name];
    if (Array.isArray(table)) sources.push({ table: name, rows: table.length });
    else if (!isUnset(table)) sources.push({ table: name });
    delete values[name];
  }
  return { method, request: encodeRequest(method, values), sources };
}

export function remember(result: object, origin: Origin, request: Uint8Array): void {
  origins.set(result, origin);
  collected.register(result, origin);
  requests.set(origin, request);
  keptBytes += request.length;
  for (const oldest of requests.keys()) {
    if (keptBytes <= MOST_KEPT_BYTES || oldest === origin) break;
    forget(oldest);
  }
}

/** The call behind a result, as in the server's audit log. */
export function requestId(result: object): string | null {
  return originOf(result).requestId;
}

export function originOf(result: object): Origin {
  const origin = origins.get(result);
  if (origin) return origin;
  throw new InvalidArgument(
    "Give the very object that an analysis returned, not a copy.",
    "result",
  );
}

/** These arguments with the tables that were first sent, unless those are gone. */
export function withTables(origin: Origin, request: Uint8Array): Uint8Array | undefined {
  const kept = requests.get(origin);
  if (!kept) return undefined;
  const { input } = origin.method;
  const first: Record<string, unknown> = fromBinary(input, kept);
  const tables = input.fields.filter(isTable).map(({ localName }) => [localName, first[localName]]);
  return toBinary(input, { ...fromBinary(input, request), ...Object.fromEntries(tables) });
}
