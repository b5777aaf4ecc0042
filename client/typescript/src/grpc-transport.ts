// Calls over gRPC, in Node.

import {
  Client as Channel,
  type ChannelCredentials,
  connectivityState,
  Metadata,
  type ServiceError,
  type StatusObject,
  status,
} from "@grpc/grpc-js";
import { FIRST_PAUSE_MS, LONGEST_PAUSE_MS } from "./connection.js";
import { credentials, type SecurityOptions } from "./security.js";
import {
  type Attempt,
  type Ending,
  faultyField,
  outage,
  parts,
  pathOf,
  type Transport,
  textOf,
} from "./transport.js";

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

// Field numbers in google.rpc.Status and google.protobuf.Any.
const [DETAILS, TYPE_URL, VALUE] = [3, 1, 2];

export class GrpcTransport implements Transport {
  readonly address: string;
  readonly #newChannel: () => Channel;
  #channel: Channel;

  constructor(address: string, options: SecurityOptions) {
    this.address = address;
    const security = keptAlive(credentials(address, options));
    this.#newChannel = () => new Channel(`dns:${address}`, security, CHANNEL_OPTIONS);
    this.#channel = this.#newChannel();
  }

  close(): void {
    this.#channel.close();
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
  async send({ method, request, headers, deadline, signal, receive }: Attempt): Promise<Ending> {
    if (await this.#isSilent(deadline)) return outage("It did not complete the connection.");
    signal.throwIfAborted();
    const metadata = new Metadata();
    for (const [name, value] of Object.entries(headers)) metadata.set(name, value);
    const raw = (bytes: Buffer) => bytes;
    const body = Buffer.from(request.buffer, request.byteOffset, request.length);
    const stream = this.#channel.makeServerStreamRequest(pathOf(method), raw, raw, body, metadata, {
      deadline,
    });
    let failure: ServiceError | undefined; // As opposed to what `receive` throws.
    stream.on("error", (error: ServiceError) => {
      if (error.metadata) failure = error;
    });
    const cancel = () => stream.cancel();
    signal.addEventListener("abort", cancel);
    const ended = new Promise<StatusObject>((resolve) => stream.on("status", resolve));
    try {
      for await (const bytes of stream) await receive(bytes);
      return ending(await ended);
    } catch (error) {
      if (!failure || error !== failure) throw error;
      return ending(failure);
    } finally {
      signal.removeEventListener("abort", cancel);
      cancel();
    }
  }
}

function ending({ code, details, metadata }: StatusObject): Ending {
  const [badRequest] = metadata
    .get("grpc-status-details-bin")
    .flatMap((bytes) => parts(Buffer.from(bytes), DETAILS))
    .filter((detail) => textOf(parts(detail, TYPE_URL)[0])?.endsWith("/google.rpc.BadRequest"))
    .flatMap((detail) => parts(detail, VALUE));
  return {
    code: code === status.CANCELLED ? "canceled" : (status[code] ?? "unknown").toLowerCase(),
    message: details,
    field: faultyField(badRequest),
    requestId: metadata.get("x-request-id")[0]?.toString() ?? null,
  };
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
