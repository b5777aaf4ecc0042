// What carries a call to the server: gRPC in Node, or Connect over fetch.

import type { DescMethod } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";

export interface Attempt {
  method: DescMethod;
  request: Uint8Array;
  headers: Record<string, string>;
  /** On the clock of `Date.now`; may be infinite. */
  deadline: number;
  signal: AbortSignal;
  /** Takes each message of the reply. What it throws ends the attempt. */
  receive: (message: Uint8Array) => Promise<void>;
}

export interface Ending {
  /** The status as Connect spells it, such as "invalid_argument"; or "ok". */
  code: string;
  message: string;
  field: string | null;
  requestId: string | null;
}

export interface Transport {
  readonly address: string;
  send(attempt: Attempt): Promise<Ending>;
  close(): void;
}

export function pathOf(method: DescMethod): string {
  return `/${method.parent.typeName}/${method.name}`;
}

export function outage(message: string): Ending {
  return { code: "unavailable", message, field: null, requestId: null };
}

/** From a google.rpc.BadRequest, whose first field violation starts with the field's name. */
export function faultyField(badRequest: Uint8Array | undefined): string | null {
  const [violation] = parts(badRequest, 1);
  return textOf(parts(violation, 1)[0]) ?? null;
}

export function textOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && new TextDecoder().decode(bytes);
}

/** The messages or strings that have this field number. */
export function parts(message: Uint8Array | undefined, wanted: number): Uint8Array[] {
  const reader = new BinaryReader(message ?? new Uint8Array());
  const found = [];
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    if (number === wanted) found.push(reader.bytes());
    else reader.skip(wireType);
  }
  return found;
}
