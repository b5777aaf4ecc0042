// The one path that every call takes, whatever carries it.

import type { DescMethod } from "@bufbuild/protobuf";
import { isUnset, refuseUnknown, wrong } from "./checks.js";
import { rpc } from "./contract.js";
import * as errors from "./errors.js";
import type { ServerInfoResponse } from "./generated/types.js";
import { asked, type Origin, remember } from "./origin.js";
import { encodeRequest } from "./request.js";
import { decodeResponse } from "./response.js";
import type { Transport } from "./transport.js";

export interface ClientOptions {
  /** A bearer token, or a function that is asked for one at each attempt. */
  token?: string | (() => string | Promise<string>) | undefined;
  /** How often a call is tried again while the server is unavailable. Default: 5. */
  retries?: number | undefined;
}

export interface CallOptions {
  /** Milliseconds after which the call, and its computation, are stopped. */
  timeoutMs?: number | undefined;
  /** Stops the call and its computation. The call then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface StreamOptions extends CallOptions {
  /** Told how many of the simulated studies are done. If it throws, the call ends with that. */
  progress?: ((done: number, total: number) => unknown) | undefined;
}

interface Call {
  method: DescMethod;
  request: Uint8Array;
  deadline: number;
  signal: AbortSignal;
  progress: StreamOptions["progress"];
}

interface Reply {
  requestId: string | null;
  result: object;
  bytes: Uint8Array;
}

const CLOSED = "This client is closed; connect again.";
const PROTOBUF_BYTES = 2 ** 31;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1; // Timers fire at once beyond this.
export const FIRST_PAUSE_MS = 100;
export const LONGEST_PAUSE_MS = 2000;

export class Connection {
  readonly address: string;
  readonly #transport: Transport;
  readonly #token: ClientOptions["token"];
  readonly #retries: number;
  readonly #calls = new Set<AbortController>();
  #closed = false;

  constructor(transport: Transport, options: ClientOptions) {
    this.address = transport.address;
    this.#transport = transport;
    this.#token = options.token;
    this.#retries = options.retries ?? 5;
    if (!Number.isInteger(this.#retries) || this.#retries < 0) {
      throw wrong("retries", this.#retries, "give a whole number from 0");
    }
  }

  /** Close the connection, and stop the calls that are under way. */
  close(): void {
    this.#closed = true;
    for (const call of this.#calls) call.abort(new errors.ServerUnavailable(CLOSED));
    this.#transport.close();
  }

  /** The server's version and limits. */
  async server_info(options: CallOptions = {}): Promise<ServerInfoResponse> {
    const { result } = await this.send(rpc("ServerInfo"), () => new Uint8Array(), options);
    return result as ServerInfoResponse;
  }

  protected async analyse<Result>(name: string, given: object, options: StreamOptions = {}) {
    const method = rpc(name);
    let call: Omit<Origin, "response" | "requestId"> | undefined;
    const encode = () => {
      const request = encodeRequest(method, given);
      call = asked(method, given);
      return request;
    };
    const { result, request, bytes, requestId } = await this.send(method, encode, options);
    if (call) remember(result, { ...call, response: bytes, requestId }, request);
    return result as Result;
  }

  /** The time allowed includes that of `encode`. */
  protected async send(method: DescMethod, encode: () => Uint8Array, options: StreamOptions) {
    checkOptions(method, options);
    if (this.#closed) throw new errors.ServerUnavailable(CLOSED);
    const { timeoutMs, signal, progress } = options;
    signal?.throwIfAborted();
    const deadline = Date.now() + (timeoutMs ?? Number.POSITIVE_INFINITY);
    const request = withinLimit(encode());

    // The server's deadline would not cover a pause, or a token that is slow to come.
    const stop = new AbortController();
    const abort = () => stop.abort(signal?.reason);
    const expire = () => stop.abort(new errors.DeadlineExceeded(errors.TOO_LATE));
    const timer = timeoutMs ? setTimeout(expire, Math.max(0, deadline - Date.now())) : undefined;
    const stopped = new Promise<never>((_, reject) => {
      stop.signal.addEventListener("abort", () => reject(stop.signal.reason));
    });
    signal?.addEventListener("abort", abort);
    this.#calls.add(stop);
    try {
      const call = { method, request, deadline, progress, signal: stop.signal };
      return { request, ...(await Promise.race([stopped, this.#retried(call)])) };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      this.#calls.delete(stop);
    }
  }

  /** The server keeps nothing, so any call is safe to repeat. */
  async #retried(call: Call): Promise<Reply> {
    for (let retry = 0; ; retry++) {
      const { reply, failure } = await this.#attempt(call);
      if (reply) return reply;
      if (!failure) throw new errors.ServerError("The server ended the call without a result.");
      const longest = Math.min(FIRST_PAUSE_MS * 2 ** retry, LONGEST_PAUSE_MS);
      const pause = longest * (1 - Math.random() / 5);
      const mayRetry = retry < this.#retries && Date.now() + pause < call.deadline;
      if (!errors.isOutage(failure) || !mayRetry) {
        throw errors.fromStatus(failure, this.address);
      }
      await sleep(pause, call.signal);
      call.signal.throwIfAborted();
    }
  }

  async #attempt({ progress, ...call }: Call) {
    const headers = await authorization(this.#token);
    call.signal.throwIfAborted();
    let last: Omit<Reply, "requestId"> | undefined;
    const receive = async (bytes: Uint8Array) => {
      const response = decodeResponse(call.method.output, bytes);
      const report = response.progress as { done: number; total: number } | null | undefined;
      if (response.info || !("info" in response)) last = { result: response, bytes };
      else if (report) await progress?.(report.done, report.total);
    };
    const ending = await this.#transport.send({ ...call, headers, receive });
    if (ending.code !== "ok") return { failure: ending };
    return { reply: last && { ...last, requestId: ending.requestId } };
  }
}

async function authorization(token: ClientOptions["token"]): Promise<Record<string, string>> {
  if (isUnset(token)) return {};
  const text: unknown = typeof token === "function" ? await token() : token;
  // Checked here, since a library's own refusal would quote the token.
  if (typeof text !== "string" || !/^[!-~]+$/.test(text.trim())) {
    const message = "`token` must be printable ASCII text without spaces.";
    throw new errors.InvalidArgument(message, "token");
  }
  return { authorization: `Bearer ${text.trim()}` };
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal.addEventListener("abort", wake);
  });
}

function checkOptions(method: DescMethod, options: StreamOptions): void {
  const streams = method.methodKind === "server_streaming";
  const known = ["timeoutMs", "signal", ...(streams ? ["progress"] : [])];
  refuseUnknown(options, known, "The second argument");
  const { timeoutMs: ms, signal, progress } = options;
  if (!isUnset(ms) && !(typeof ms === "number" && ms > 0 && ms <= LONGEST_TIMEOUT_MS)) {
    throw wrong("timeoutMs", ms, "give milliseconds, up to 24 days, or leave it out");
  }
  if (!isUnset(signal) && !(signal instanceof AbortSignal)) {
    throw wrong("signal", signal, "give an AbortSignal");
  }
  if (!isUnset(progress) && typeof progress !== "function") {
    throw wrong("progress", progress, "give a function");
  }
}

function withinLimit(request: Uint8Array): Uint8Array {
  if (request.length >= PROTOBUF_BYTES) {
    throw new errors.LimitExceeded("No server takes a request of 2 GiB; send fewer rows.", "data");
  }
  return request;
}
