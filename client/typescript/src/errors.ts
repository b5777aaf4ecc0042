// The errors that a call can raise.

import type { Ending } from "./transport.js";

/** Any failed call. */
export class RadstatError extends Error {
  override name = "RadstatError"; // Spelt out, since a bundler may rename a class.
  /** The argument to change, where there is one. */
  readonly field: string | null;
  /** The call's ID in the server's log, if the server answered. */
  readonly requestId: string | null;

  constructor(message: string, field: string | null = null, requestId: string | null = null) {
    super(message);
    this.field = field;
    this.requestId = requestId;
  }
}

/** The table, an argument or an option is wrong. */
export class InvalidArgument extends RadstatError {
  override name = "InvalidArgument";
}

/** The request is larger than the server allows. */
export class LimitExceeded extends RadstatError {
  override name = "LimitExceeded";
}

/** The call's timeout passed, and its computation was stopped. */
export class DeadlineExceeded extends RadstatError {
  override name = "DeadlineExceeded";
}

/** The server does not know the caller, or does not serve them. */
export class AccessDenied extends RadstatError {
  override name = "AccessDenied";
}

/** The server could not be reached, or no secure connection to it could be made. */
export class ServerUnavailable extends RadstatError {
  override name = "ServerUnavailable";
}

/** The server failed. */
export class ServerError extends RadstatError {
  override name = "ServerError";
}

export const TOO_LATE = "The analysis did not finish in time; allow a longer timeout.";

/**
 * radstat's own failures have a request ID. Without one, INTERNAL is from a proxy whose server died
 * in mid-reply, and CANCELLED from gRPC, for a call that came just as the port closed.
 */
export function isOutage({ code, requestId }: Ending): boolean {
  const brokenOff = (code === "internal" || code === "canceled") && !requestId;
  return brokenOff || code === "unavailable";
}

export function fromStatus(failure: Ending, address: string): RadstatError {
  const { message, field, requestId } = failure;
  switch (isOutage(failure) ? "unavailable" : failure.code) {
    case "invalid_argument":
      return new InvalidArgument(message, field, requestId);
    case "resource_exhausted": {
      // From gRPC itself, before radstat saw the request.
      const isTooLarge = !field && message.includes("larger than max");
      const said = isTooLarge
        ? `The request passes the limit max_message_mib (${message}).`
        : message;
      return new LimitExceeded(said, field, requestId);
    }
    case "unauthenticated":
    case "permission_denied":
      return new AccessDenied(message, null, requestId);
    case "deadline_exceeded":
      return new DeadlineExceeded(TOO_LATE, null, requestId);
    case "unavailable":
      return new ServerUnavailable(
        requestId ? message : noAnswer(address, message),
        null,
        requestId,
      );
    case "unimplemented": {
      const said = `The server at ${address} does not have this analysis; upgrade it.`;
      return new ServerError(said, null, requestId);
    }
    default:
      return new ServerError(message || failure.code, null, requestId);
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
