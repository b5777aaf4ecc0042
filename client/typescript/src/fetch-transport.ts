// Calls in the Connect protocol (connectrpc.com/docs/protocol), in binary, with fetch.

import { base64Decode } from "@bufbuild/protobuf/wire";
import { InvalidArgument } from "./errors.js";
import {
  type Attempt,
  type Ending,
  faultyField,
  outage,
  pathOf,
  type Transport,
  textOf,
} from "./transport.js";

interface ConnectError {
  code?: string;
  message?: string;
  details?: { type: string; value: string }[];
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const ENVELOPE_BYTES = 5; // Flags, and the length of the message.
const END_OF_STREAM = 2;
// What a proxy means by a status that comes without Connect's own code.
const BY_STATUS: Record<number, string> = {
  401: "unauthenticated",
  403: "permission_denied",
  404: "unimplemented",
  429: "unavailable",
  502: "unavailable",
  503: "unavailable",
  504: "unavailable",
};

/** The network failed, as opposed to what the receiver of a message throws. */
class Broken extends Error {}

export class FetchTransport implements Transport {
  readonly address: string;

  constructor(address: string) {
    this.address = checked(address);
  }

  close(): void {}

  async send({ method, request, headers, deadline, signal, receive }: Attempt): Promise<Ending> {
    const streams = method.methodKind === "server_streaming";
    const type = streams ? "application/connect+proto" : "application/proto";
    const all: Record<string, string> = { ...headers, "content-type": type };
    all["connect-protocol-version"] = "1";
    if (Number.isFinite(deadline)) {
      all["connect-timeout-ms"] = String(Math.max(1, Math.ceil(deadline - Date.now())));
    }
    const body = streams ? enveloped(request) : request;
    // A redirect would send the table somewhere else.
    const options = { method: "POST", headers: all, body, signal, redirect: "error" } as const;
    try {
      const reply = await overNetwork(fetch(this.address + pathOf(method), options));
      const requestId = reply.headers.get("x-request-id");
      if (reply.status !== 200 || reply.headers.get("content-type") !== type) {
        const said = (await reply.json().catch(() => null)) as ConnectError | null;
        const code = BY_STATUS[reply.status] ?? "unknown";
        return ending(said?.code ? said : { code, message: `HTTP ${reply.status}.` }, requestId);
      }
      if (streams) return ending(await readStream(reply, receive), requestId);
      await receive(new Uint8Array(await overNetwork(reply.arrayBuffer())));
      return ending(undefined, requestId);
    } catch (error) {
      if (error instanceof Broken) return outage(error.message);
      throw error;
    }
  }
}

/** The address is never shown, since a URL can hold a password. */
function checked(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isLocal = url?.protocol === "http:" && LOOPBACK.test(url.hostname);
  if (!url || !(isLocal || url.protocol === "https:") || url.href !== `${url.origin}/`) {
    const wanted = "a site with no path, which starts https://, or http:// on loopback";
    throw new InvalidArgument(`\`address\` must be ${wanted}.`, "address");
  }
  return url.origin;
}

function overNetwork<T>(step: Promise<T>): Promise<T> {
  return step.catch((error) => Promise.reject(new Broken(String(error.cause ?? error))));
}

function ending(error: ConnectError | undefined, requestId: string | null): Ending {
  const bad = error?.details?.find(({ type }) => type === "google.rpc.BadRequest");
  const field = faultyField(bad && base64Decode(bad.value));
  const code = error ? (error.code ?? "unknown") : "ok";
  return { code, message: error?.message ?? "", field, requestId };
}

function enveloped(message: Uint8Array): Uint8Array {
  const whole = new Uint8Array(ENVELOPE_BYTES + message.length);
  new DataView(whole.buffer).setUint32(1, message.length);
  whole.set(message, ENVELOPE_BYTES);
  return whole;
}

/** Hands on each message, and gives the error with which the stream ends, if any. */
async function readStream(reply: Response, receive: Attempt["receive"]) {
  const reader = reply.body?.getReader();
  let unread: Uint8Array = new Uint8Array();
  const take = async (size: number) => {
    const taken = new Uint8Array(size);
    for (let filled = 0; filled < size; ) {
      if (!unread.length) {
        const next = reader && (await overNetwork(reader.read()));
        if (!next || next.done) throw new Broken("The reply broke off.");
        unread = next.value;
      }
      const part = unread.subarray(0, size - filled);
      taken.set(part, filled);
      filled += part.length;
      unread = unread.subarray(part.length);
    }
    return taken;
  };
  try {
    for (;;) {
      const head = new DataView((await take(ENVELOPE_BYTES)).buffer);
      const message = await take(head.getUint32(1));
      if (head.getUint8(0) & END_OF_STREAM) {
        return JSON.parse(textOf(message) ?? "").error as ConnectError | undefined;
      }
      await receive(message);
    }
  } finally {
    await reader?.cancel().catch(() => {}); // Hanging up stops the work.
  }
}
