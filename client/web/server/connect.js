// Calls the server that served this page, by the Connect protocol with JSON.

const HEADER_BYTES = 5; // A stream's message follows a byte of flags and its length in four.
const END_OF_STREAM = 2;

/** A failed call. `field` is the argument or key to change, where there is one. */
export class Refusal extends Error {
  /** @param {string} message */
  constructor(message, code = "invalid_argument", field = "") {
    super(message);
    this.code = code;
    this.field = field;
  }
}

/** Tells of a sign-in that has expired, by the event "expired". */
export const signIn = new EventTarget();

/** @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  if (error instanceof DOMException && error.name === "AbortError") {
    return new Refusal("Stopped.", "canceled");
  }
  console.error(error);
  return new Refusal(`Something went wrong in the page (${error}).`, "internal");
}

/**
 * @param {string} path Such as "/radstat.v1.ReportService/Render".
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(path, request, signal) {
  const response = await post(path, "application/json", JSON.stringify(request), signal);
  return overNetwork(response.json());
}

/**
 * @param {string} method
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
export function callPage(method, request, signal) {
  return call(`/radstat.v1.PageService/${method}`, request, signal);
}

/**
 * The last message of a stream. Those before it are progress.
 * @param {string} path
 * @param {object} request
 * @param {(progress: {done: number, total: number}) => void} onProgress
 * @param {AbortSignal} [signal]
 */
export async function stream(path, request, onProgress, signal) {
  const body = new TextEncoder().encode(JSON.stringify(request));
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint32(1, body.length);
  const response = await post(path, "application/connect+json", new Blob([header, body]), signal);
  let result;
  for await (const [flags, message] of envelopes(response)) {
    if (flags & END_OF_STREAM) {
      if (message.error) throw refusal(message.error);
      return result;
    }
    if (message.progress) onProgress(message.progress);
    else result = message;
  }
  throw unreachable();
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<[number, any]>}
 */
async function* envelopes(response) {
  const reader = response.body?.getReader();
  let unread = new Uint8Array();
  while (reader) {
    const { value } = await overNetwork(reader.read());
    if (!value) return;
    unread = new Uint8Array(await new Blob([unread, value]).arrayBuffer());
    while (unread.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + new DataView(unread.buffer, unread.byteOffset).getUint32(1);
      if (unread.length < end) break;
      yield [unread[0], JSON.parse(new TextDecoder().decode(unread.subarray(HEADER_BYTES, end)))];
      unread = unread.subarray(end);
    }
  }
}

/**
 * @param {string} path
 * @param {string} type
 * @param {BodyInit} body
 * @param {AbortSignal} [signal]
 */
async function post(path, type, body, signal) {
  const headers = { "Content-Type": type, "Connect-Protocol-Version": "1" };
  const response = await overNetwork(fetch(path, { method: "POST", headers, body, signal }));
  if (response.ok) return response;
  // A proxy in between answers in its own way.
  const fallback = {
    code: response.status === 401 ? "unauthenticated" : "unavailable",
    message: `The server answered with the status ${response.status}; try again.`,
  };
  throw refusal({ ...fallback, ...(await response.json().catch(() => ({}))) });
}

/** @param {{code: string, message: string, details?: {debug?: any}[]}} error */
function refusal({ code, message, details = [] }) {
  if (code === "unauthenticated") {
    signIn.dispatchEvent(new Event("expired"));
    return new Refusal("Your sign-in has expired, and must first be renewed.", code);
  }
  const [violation] = details.flatMap((detail) => detail.debug?.fieldViolations ?? []);
  return new Refusal(message, code, violation?.field.split(/[.[]/)[0]);
}

/**
 * @template T
 * @param {Promise<T>} transfer
 */
async function overNetwork(transfer) {
  try {
    return await transfer;
  } catch (error) {
    throw error instanceof TypeError ? unreachable() : error;
  }
}

function unreachable() {
  const message = "The server does not answer. Your work is still here; try again when it is back.";
  return new Refusal(message, "unavailable");
}
