// The errors that a call can raise.

import { BinaryReader } from "@bufbuild/protobuf/wire";
import { type StatusObject, status } from "@grpc/grpc-js";

/** Any failed call. */
export class RadstatError extends Error {
  /** The argument to change, where there is one. */
  readonly field: string | null;
  /** The call's ID in the server's log, if the server answered. */
  readonly requestId: string | null;

  constructor(message: string, field: string | null = null, requestId: string | null = null) {
    super(message);
    this.name = new.target.name;
    this.field = field;
    this.requestId = requestId;
  }
}

/** The table, an argument or an option is wrong. */
export class InvalidArgument extends RadstatError {}

/** The request is larger than the server allows. */
export class LimitExceeded extends RadstatError {}

/** The call's timeout passed, and its computation was stopped. */
export class DeadlineExceeded extends RadstatError {}

/** The server does not know the caller, or does not serve them. */
export class AccessDenied extends RadstatError {}

/** The server could not be reached, or no secure connection to it could be made. */
export class ServerUnavailable extends RadstatError {}

/** The server failed. */
export class ServerError extends RadstatError {}

export const TOO_LATE = "The analysis did not finish in time; allow a longer timeout.";

/**
 * radstat's own failures have a request ID. Without one, INTERNAL is from a proxy whose server died
 * in mid-reply, and CANCELLED from gRPC, for a call that came just as the port closed.
 */
export function isOutage({ code, metadata }: StatusObject): boolean {
  const cutShort = code === status.INTERNAL || code === status.CANCELLED;
  const brokenOff = cutShort && !requestIdIn(metadata);
  return brokenOff || code === status.UNAVAILABLE;
}

export function fromStatus(failure: StatusObject, address: string): RadstatError {
  const { details, metadata } = failure;
  const code = isOutage(failure) ? status.UNAVAILABLE : failure.code;
  const requestId = requestIdIn(metadata);
  switch (code) {
    case status.INVALID_ARGUMENT:
      return new InvalidArgument(details, faultyField(failure), requestId);
    case status.RESOURCE_EXHAUSTED: {
      const field = faultyField(failure);
      // From gRPC itself, before radstat saw the request.
      const isTooLarge = !field && details.includes("larger than max");
      const message = isTooLarge
        ? `The request passes the limit max_message_mib (${details}).`
        : details;
      return new LimitExceeded(message, field, requestId);
    }
    case status.UNAUTHENTICATED:
    case status.PERMISSION_DENIED:
      return new AccessDenied(details, null, requestId);
    case status.DEADLINE_EXCEEDED:
      return new DeadlineExceeded(TOO_LATE, null, requestId);
    case status.UNAVAILABLE:
      return new ServerUnavailable(
        requestId ? details : noAnswer(address, details),
        null,
        requestId,
      );
    case status.UNIMPLEMENTED: {
      const message = `The server at ${address} does not have this analysis; upgrade it.`;
      return new ServerError(message, null, requestId);
    }
    default:
      return new ServerError(details || status[code], null, requestId);
  }
}

// gRPC gives the cause of a failed connection only in words, which are Node's.
const BAD_CERTIFICATE =
  /certificate has expired|certificate is not yet valid|self.signed cert|unable to (verify|get)|altnames/;

function noAnswer(address: string, details: string): string {
  const cause = details.replace(/ Resolution note: $/, "");
  if (BAD_CERTIFICATE.test(cause)) {
    const advice = "have it renewed if it has expired, or else check the address and `ca`";
    return `The certificate of the server at ${address} fails TLS verification; ${advice}. ${cause}`;
  }
  const advice = "check that it is running, and that both sides agree on TLS and certificates";
  return `No server answers at ${address}; ${advice}. ${cause}`;
}

// Field numbers in google.rpc.Status, google.protobuf.Any and google.rpc.BadRequest.
const DETAILS = 3;
const [TYPE_URL, VALUE] = [1, 2];
const [FIELD_VIOLATIONS, FIELD] = [1, 1];

function faultyField({ metadata }: StatusObject): string | null {
  const [field] = metadata
    .get("grpc-status-details-bin")
    .flatMap((bytes) => parts(Buffer.from(bytes), DETAILS))
    .filter((detail) => parts(detail, TYPE_URL)[0]?.toString().endsWith("/google.rpc.BadRequest"))
    .flatMap((detail) => parts(detail, VALUE))
    .flatMap((badRequest) => parts(badRequest, FIELD_VIOLATIONS))
    .flatMap((violation) => parts(violation, FIELD));
  return field?.toString() ?? null;
}

/** The messages or strings that have this field number. */
function parts(message: Buffer, wanted: number): Buffer[] {
  const reader = new BinaryReader(message);
  const found = [];
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    if (number === wanted) found.push(Buffer.from(reader.bytes()));
    else reader.skip(wireType);
  }
  return found;
}

export function requestIdIn(trailers: StatusObject["metadata"]): string | null {
  return trailers.get("x-request-id")[0]?.toString() ?? null;
}
