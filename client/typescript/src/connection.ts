// A channel to a server, and the one path that every call takes.

import { setTimeout as sleep } from "node:timers/promises";
import type { DescMethod } from "@bufbuild/protobuf";
import {
  Client as Channel,
  type ChannelCredentials,
  connectivityState,
  Metadata,
  type ServiceError,
  type StatusObject,
  status,
} from "@grpc/grpc-js";
import { isUnset, refuseUnknown, wrong } from "./checks.js";
import { rpc } from "./contract.js";
import * as errors from "./errors.js";
import type { ServerInfoResponse } from "./generated/types.js";
import { asked, type Origin, remember } from "./origin.js";
import { encodeRequest } from "./request.js";
import { decodeResponse } from "./response.js";
import { credentials, headers, type SecurityOptions } from "./security.js";

export interface ConnectOptions extends SecurityOptions {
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
  request: Buffer;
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
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1; // Node's timers fire at once beyond this.
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
const CONNECTING_MS = 20_000;
const KEEP_ALIVE_MS = 60_000;
const CHANNEL_OPTIONS = {
  "grpc.max_receive_message_length": -1,
  // gRPC would otherwise send patient data, even for loopback, to the web proxy in http_proxy.
  "grpc.enable_http_proxy": 0,
  // Nor may a DNS record set deadlines or retries.
  "grpc.service_config_disable_resolution": 1,
  // A call fails at once until the channel reconnects, so that must keep pace with the retries.
  "grpc.initial_reconnect_backoff_ms": FIRST_PAUSE_MS,
  "grpc.max_reconnect_backoff_ms": LONGEST_PAUSE_MS / 2,
  // Or a new client would inherit another's connection, and its failures.
  "grpc.use_local_subchannel_pool": 1,
};

export class Connection {
  readonly address: string;
  readonly #newChannel: () => Channel;
  #channel: Channel;
  readonly #token: SecurityOptions["token"];
  readonly #retries: number;
  readonly #calls = new Set<AbortController>();
  #closed = false;

  constructor(address: string, options: ConnectOptions = {}) {
    refuseUnknown(options, ["tls", "ca", "cert", "key", "token", "retries"], "connect()");
    this.address = address;
    this.#token = options.token;
    this.#retries = options.retries ?? 5;
    if (!Number.isInteger(this.#retries) || this.#retries < 0) {
      throw wrong("retries", this.#retries, "give a whole number from 0");
    }
    const security = keptAlive(credentials(address, options));
    this.#newChannel = () => new Channel(`dns:${address}`, security, CHANNEL_OPTIONS);
    this.#channel = this.#newChannel();
  }

  /** Close the connection, and stop the calls that are under way. */
  close(): void {
    this.#closed = true;
    for (const call of this.#calls) call.abort(new errors.ServerUnavailable(CLOSED));
    this.#channel.close();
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

    // gRPC's own deadline would not cover a pause, or a token that is slow to come.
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
      await sleep(pause, undefined, { signal: call.signal });
    }
  }

  /** gRPC would wait for ever on a server that accepts a connection and then says nothing. */
  async #isSilent(deadline: number): Promise<boolean> {
    const limit = Date.now() + CONNECTING_MS;
    for (;;) {
      const channel = this.#channel.getChannel();
      const state = channel.getConnectivityState(true);
      if (state !== connectivityState.IDLE && state !== connectivityState.CONNECTING) return false;
      const late = await new Promise((resolve) => {
        channel.watchConnectivityState(state, Math.min(limit, deadline), resolve);
      });
      if (!late) continue;
      if (deadline <= limit) return false;
      // The next attempt must not wait on the same dead socket. Calls under way are not affected.
      channel.close();
      this.#channel = this.#newChannel();
      return true;
    }
  }

  /** On the wire a unary call is a stream of one message, so this serves both kinds. */
  async #attempt({ method, request, deadline, signal, progress }: Call) {
    const metadata = await headers(this.#token);
    signal.throwIfAborted();
    if (await this.#isSilent(deadline)) {
      const details = "It did not complete the connection.";
      return { failure: { code: status.UNAVAILABLE, details, metadata: new Metadata() } };
    }
    signal.throwIfAborted();
    const path = `/${method.parent.typeName}/${method.name}`;
    const raw = (bytes: Buffer) => bytes;
    const stream = this.#channel.makeServerStreamRequest(path, raw, raw, request, metadata, {
      deadline,
    });
    let failure: ServiceError | undefined; // As opposed to what `progress` throws.
    stream.on("error", (error: ServiceError) => {
      if (error.metadata) failure = error;
    });
    const cancel = () => stream.cancel();
    signal.addEventListener("abort", cancel);
    const ended = new Promise<StatusObject>((resolve) => stream.on("status", resolve));
    let last: Omit<Reply, "requestId"> | undefined;
    try {
      for await (const bytes of stream) {
        const response = decodeResponse(method.output, bytes);
        const report = response.progress as { done: number; total: number } | null | undefined;
        if (response.info || !("info" in response)) last = { result: response, bytes };
        else if (report) await progress?.(report.done, report.total);
      }
      const requestId = errors.requestIdIn((await ended).metadata);
      return { reply: last && { ...last, requestId } };
    } catch (error) {
      if (error !== failure) throw error;
      return { failure };
    } finally {
      signal.removeEventListener("abort", cancel);
      cancel();
    }
  }
}

/**
 * A long fit is silent, and so is a server that has lost its power, so TCP asks which it is.
 * gRPC's own pings will not do: Node cannot ping once a server has said that the connection is to
 * end, as ours does to an old one, and gRPC then drops the calls under way.
 */
function keptAlive(security: ChannelCredentials): ChannelCredentials {
  const createConnector = security._createSecureConnector.bind(security);
  security._createSecureConnector = (...given) => {
    const connector = createConnector(...given);
    const connect = connector.connect.bind(connector);
    connector.connect = (socket) => connect(socket.setKeepAlive(true, KEEP_ALIVE_MS));
    return connector;
  };
  return security;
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

function withinLimit(request: Uint8Array): Buffer {
  if (request.length >= PROTOBUF_BYTES) {
    throw new errors.LimitExceeded("No server takes a request of 2 GiB; send fewer rows.", "data");
  }
  return Buffer.from(request.buffer, request.byteOffset, request.length);
}
