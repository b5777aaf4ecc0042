// Retries, deadlines and cancelling, against a stand-in server that fails as it is told to.

import assert from "node:assert/strict";
import { getEventListeners, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, promisify } from "node:util";
import { create, toBinary } from "@bufbuild/protobuf";
import * as grpc from "@grpc/grpc-js";
import { rpc } from "../src/contract.js";
import * as radstat from "../src/index.js";

const { OK, UNAVAILABLE, INTERNAL, UNAUTHENTICATED, PERMISSION_DENIED, RESOURCE_EXHAUSTED } =
  grpc.status;
const REQUEST = { p: [0.5] };

/** Ends each call with the next of these statuses, and after the last one never answers. */
async function standIn(codes: grpc.status[], { port = 0, requestId = "" } = {}) {
  const { parent, output } = rpc("PAdjust");
  const answer = Buffer.from(toBinary(output, create(output, { info: { n: 7 } })));
  const calls: grpc.ServerUnaryCall<Buffer, Buffer>[] = [];
  const server = new grpc.Server();
  const handle: grpc.handleUnaryCall<Buffer, Buffer> = (call, reply) => {
    const code = codes[calls.push(call) - 1];
    const metadata = new grpc.Metadata();
    if (requestId) metadata.set("x-request-id", requestId);
    if (code === OK) reply(null, answer);
    else if (code !== undefined) reply({ code, details: "Told to.", metadata });
  };
  const raw = (bytes: Buffer) => bytes;
  server.register(`/${parent.typeName}/PAdjust`, handle, raw, raw, "unary");
  const bind = promisify(server.bindAsync.bind(server));
  const bound = await bind(`127.0.0.1:${port}`, grpc.ServerCredentials.createInsecure());
  after(() => server.forceShutdown());
  return { address: `127.0.0.1:${bound}`, port: bound, calls, server };
}

async function until(holds: () => unknown): Promise<void> {
  while (!holds()) await sleep(5);
}

test("an unavailable server is tried again, with a fresh token each time", async () => {
  const { address, calls } = await standIn([UNAVAILABLE, UNAVAILABLE, OK]);
  let issued = 0;
  const client = radstat.connect(address, { token: async () => `t${++issued}\n` });
  assert.equal((await client.p_adjust(REQUEST)).info.n, 7);
  const tokens = calls.flatMap((call) => call.metadata.get("authorization"));
  assert.deepEqual(tokens, ["Bearer t1", "Bearer t2", "Bearer t3"]);
});

test("a broken stream or a closing port counts as an unavailable server", async () => {
  const { address } = await standIn([INTERNAL, grpc.status.CANCELLED, OK]);
  const call = (retries: number) => radstat.connect(address, { retries }).p_adjust(REQUEST);
  await assert.rejects(call(0), radstat.ServerUnavailable);
  assert.equal((await call(1)).info.n, 7);
});

test("a call outlasts a restart of the server", async () => {
  const { address, port, server } = await standIn([OK]);
  const client = radstat.connect(address, { retries: 8 });
  await client.p_adjust(REQUEST);
  server.forceShutdown();
  const pending = client.p_adjust(REQUEST);
  await sleep(150);
  await standIn([OK], { port });
  assert.equal((await pending).info.n, 7);
});

test("a long call outlasts the server's notice that its connection is to end", async (t) => {
  const { address, calls, server } = await standIn([]);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const client = radstat.connect(address, { retries: 0 });
  const pending = client.p_adjust(REQUEST);
  const pause = () => once(AbortSignal.timeout(100), "abort");
  while (!calls.length) await pause();
  server.tryShutdown(() => {});
  await pause();
  t.mock.timers.tick(600_000);
  assert.equal(await Promise.race([pending, pause().then(() => "under way")]), "under way");
  client.close();
  await assert.rejects(pending, /closed/);
});

test("retries end at their count, and before the deadline", async () => {
  const { address, calls } = await standIn(Array(100).fill(UNAVAILABLE));
  const call = (retries: number, timeoutMs?: number) =>
    radstat.connect(address, { retries }).p_adjust(REQUEST, { timeoutMs });
  await assert.rejects(call(2), radstat.ServerUnavailable);
  assert.equal(calls.length, 3);
  await assert.rejects(call(90, 700), radstat.RadstatError);
  assert.ok(calls.length <= 3 + 4);
});

test("other failures have their own classes, and are not tried again", async () => {
  const codes = [INTERNAL, UNAUTHENTICATED, PERMISSION_DENIED, RESOURCE_EXHAUSTED];
  const { address, calls } = await standIn(codes, { requestId: "id" });
  const client = radstat.connect(address);
  for (const name of ["ServerError", "AccessDenied", "AccessDenied", "LimitExceeded"]) {
    await assert.rejects(client.p_adjust(REQUEST), { name, requestId: "id" });
  }
  assert.equal(calls.length, 4);
  await assert.rejects(client.mrmc({ data: [] }), /does not have this analysis/);
});

test("a refusal names no limit but its own", async () => {
  const { address } = await standIn([RESOURCE_EXHAUSTED]);
  await assert.rejects(radstat.connect(address).p_adjust(REQUEST), { message: "Told to." });
});

test("a site's default server is called, with its credentials and for it alone", async (t) => {
  const { address, calls } = await standIn([OK, OK, OK, OK]);
  const folder = mkdtempSync(join(tmpdir(), "radstat-"));
  const file = join(folder, "client.toml");
  const write = (...lines: string[]) => writeFileSync(file, lines.join("\r\n"));
  const before = process.env;
  t.after(() => {
    process.env = before;
    rmSync(folder, { recursive: true });
  });
  process.env = { ...before, RADSTAT_SERVER: "", RADSTAT_CLIENT_CONFIG: file };
  assert.throws(() => radstat.connect(), /cannot be read/);
  const server = `server = "${address}" # Ours.`;
  for (const line of ["sever = 'a'", "tls = 'no'", "ca = true", "ca = ca.pem", server]) {
    write(server, line);
    assert.throws(() => radstat.connect(), /line 2/);
  }
  write("tls = true");
  assert.throws(() => radstat.connect(), /lacks/);

  write("\ufeff# The site's.", server, "", "tls = false", "token_file='token'");
  writeFileSync(join(folder, "token"), "site\n");
  await radstat.connect().p_adjust(REQUEST);
  await radstat.connect(undefined, { token: "own" }).p_adjust(REQUEST);
  await radstat.connect(address).p_adjust(REQUEST);
  process.env.RADSTAT_SERVER = address;
  await radstat.connect().p_adjust(REQUEST);
  const tokens = calls.map((call) => call.metadata.get("authorization"));
  assert.deepEqual(tokens, [["Bearer site"], ["Bearer own"], [], []]);
});

test("the server is told the deadline, which also covers a token that never comes", async () => {
  const { address, calls } = await standIn([OK]);
  await radstat.connect(address).p_adjust(REQUEST, { timeoutMs: 60_000 });
  assert.ok(Math.abs(Number(calls[0]?.getDeadline()) - Date.now() - 60_000) < 10_000);
  for (const token of [undefined, () => new Promise<string>(() => {})]) {
    const call = radstat.connect(address, { token }).p_adjust(REQUEST, { timeoutMs: 50 });
    await assert.rejects(call, radstat.DeadlineExceeded);
  }
});

test("a signal stops the call at the server, and leaves no listener", async () => {
  const { address, calls } = await standIn([]);
  const client = radstat.connect(address);
  const controller = new AbortController();
  const { signal } = controller;
  const call = client.p_adjust(REQUEST, { signal });
  await until(() => calls[0]);
  controller.abort();
  await assert.rejects(call, { name: "AbortError" });
  await until(() => calls[0]?.cancelled);
  await assert.rejects(client.p_adjust(REQUEST, { signal }), { name: "AbortError" });
  assert.deepEqual([calls.length, getEventListeners(signal, "abort")], [1, []]);
});

test("closing stops the calls under way, and later ones", async () => {
  const { address, calls } = await standIn([]);
  const client = radstat.connect(address);
  const call = client.p_adjust(REQUEST);
  await until(() => calls[0]);
  client.close();
  await assert.rejects(call, /client is closed/);
  await until(() => calls[0]?.cancelled);
  await assert.rejects(client.p_adjust(REQUEST), /client is closed/);
});

test("a server that accepts a connection and says nothing is given up", async ({ mock }) => {
  const mute = createServer().listen(0, "127.0.0.1");
  await once(mute, "listening");
  mock.timers.enable({ apis: ["setTimeout"] });
  const client = radstat.connect(`127.0.0.1:${(mute.address() as AddressInfo).port}`, {
    retries: 0,
  });
  const call = client.p_adjust(REQUEST);
  const [socket] = await once(mute, "connection");
  after(() => {
    socket.destroy();
    mute.close();
  });
  mock.timers.tick(20_000);
  await assert.rejects(call, { name: "ServerUnavailable", message: /did not complete/ });
});

test("a web proxy is passed by", async () => {
  let visits = 0;
  const proxy = createServer((socket) => socket.destroy(void visits++)).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const { env } = process;
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  process.env = { grpc_proxy: url, https_proxy: url, http_proxy: url };
  after(() => {
    process.env = env;
    proxy.close();
  });
  await radstat.connect((await standIn([OK])).address).p_adjust(REQUEST);
  assert.equal(visits, 0);
});

test("a token shows neither in a printed client nor in an error", async () => {
  const { address } = await standIn([UNAUTHENTICATED]);
  for (const token of ["s3cret", "s3cret\nmore"]) {
    const client = radstat.connect(address, { token });
    const error = await client.p_adjust(REQUEST).catch((thrown) => thrown);
    assert.ok(error instanceof radstat.RadstatError);
    assert.doesNotMatch(inspect([client, error], { depth: null, showHidden: true }), /s3cret/);
  }
});

test("unknown and impossible options are refused", async () => {
  const { address, calls } = await standIn([]);
  // @ts-expect-error
  assert.throws(() => radstat.connect(address, { TLS: true }), { field: "TLS" });
  assert.throws(() => radstat.connect(address, { retries: -1 }), { field: "retries" });
  const client = radstat.connect(address);
  // @ts-expect-error
  await assert.rejects(client.p_adjust(REQUEST, { timeout: 5 }), { field: "timeout" });
  // @ts-expect-error
  await assert.rejects(client.p_adjust(REQUEST, { method: "holm" }), { field: "method" });
  for (const timeoutMs of [0, Number.NaN, 2 ** 31]) {
    await assert.rejects(client.p_adjust(REQUEST, { timeoutMs }), { field: "timeoutMs" });
  }
  assert.equal(calls.length, 0);
});
