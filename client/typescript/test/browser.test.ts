// The client as a bundler makes it for browsers, with none of Node's modules or globals.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type * as Browser from "../src/browser.js";
import { connect as overGrpc } from "../src/index.js";
import { ROOT, readRecords, serveBoth } from "./support.js";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "radstat";',
    resolveDir: fileURLToPath(new URL("client/typescript/", ROOT)),
  },
  bundle: true,
  minify: true,
  platform: "browser",
  globalName: "radstat",
  write: false,
});
const { grpc, http } = await serveBoth("--max-message-mib=1");
const load = new Function(
  "Buffer, process, require, global",
  `${outputFiles[0]?.text}; return radstat`,
);
const radstat: typeof Browser = load();
const client = radstat.connect(`http://${http}`);
const design = { auc: [0.8, 0.85], n_readers: 4, n_diseased: 30, n_healthy: 30, seed: 1 };

test("the bundle gets what Node's client gets", async () => {
  const data = readRecords("examples/reader_study.csv");
  const result = await client.mrmc({ data });
  assert.deepEqual(result, await overGrpc(grpc).mrmc({ data }));
  assert.match(radstat.requestId(result) ?? "", /^[0-9a-f]{32}$/);
  assert.match((await client.sentences(result)).results, /0\.80/);
});

test("a simulation reports its progress, and can be stopped or refused", async () => {
  const reports: number[] = [];
  const progress = (done: number) => reports.push(done);
  const result = await client.simulate_mrmc({ ...design, studies: 20 }, { progress });
  assert.deepEqual([reports.at(-1), result.info.seed], [20, 1]);

  const endless = { ...design, studies: 100_000 };
  const controller = new AbortController();
  const stopping = { signal: controller.signal, progress: () => controller.abort() };
  await assert.rejects(client.simulate_mrmc(endless, stopping), { name: "AbortError" });
  await assert.rejects(client.simulate_mrmc(endless, { timeoutMs: 200 }), radstat.DeadlineExceeded);
  const failing = { progress: () => assert.fail("From the callback.") };
  await assert.rejects(client.simulate_mrmc(endless, failing), /From the callback/);
  await assert.rejects(client.simulate_mrmc({ ...endless, auc: [0.8, 1.5] }), { field: "auc" });
});

test("errors keep their names, fields and request IDs", async () => {
  const refusal = { name: "InvalidArgument", field: "p", requestId: /^\w{32}$/ };
  await assert.rejects(client.p_adjust({ p: [2] }), refusal);
  const large = client.p_adjust({ p: Array(140_000).fill(0.5) });
  await assert.rejects(large, { name: "LimitExceeded", message: /max_message_mib/ });
});

test("a proxy's failure is tried again, with a fresh token, and no redirect is followed", async (t) => {
  const statuses = [502, 307, 200];
  const tokens: unknown[] = [];
  const proxy = createServer((request, reply) => {
    tokens.push(request.headers.authorization);
    reply.writeHead(statuses.shift() ?? 500, { location: "/elsewhere" }).end("<p>Sign in</p>");
  }).listen(0, "127.0.0.1");
  t.after(() => proxy.close());
  await once(proxy, "listening");
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const call = radstat.connect(address, { token: () => `t${tokens.length}` }).p_adjust({ p: [1] });
  await assert.rejects(call, { name: "ServerError", message: "HTTP 200." });
  assert.deepEqual(tokens, ["Bearer t0", "Bearer t1", "Bearer t2"]);
});

// `connect` only decides: it makes no connection and looks up no name.
test("beyond loopback the address must be HTTPS", () => {
  assert.equal(radstat.connect("https://Stats.test:443/").address, "https://stats.test");
  const bad = ["http://stats.test", "http://127.0.0.1.test", "localhost:1", "https://a:b@c.test"];
  for (const address of [...bad, undefined]) {
    assert.throws(() => radstat.connect(address), { field: "address" });
  }
  // @ts-expect-error
  assert.throws(() => radstat.connect(`http://${http}`, { ca: "ca.pem" }), { field: "ca" });
});
