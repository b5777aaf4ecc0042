// TLS, client certificates and tokens, against real servers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as radstat from "../src/index.js";
import { usesTls } from "../src/security.js";
import { ROOT, serve } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "radstat-"));
execFileSync("python", ["-m", "tests.service.credentials", folder], { cwd: ROOT });
const file = (name: string) => join(folder, name);
const ca = file("ca.pem");
const identity = { cert: file("client.pem"), key: file("client.key") };
const token = readFileSync(file("token"), "utf8");

const tls = [`--tls-cert=${file("server.pem")}`, `--tls-key=${file("server.key")}`];
const issuer = ["--oidc-issuer=https://issuer.test", "--oidc-audience=radstat"];
const [byCertificate, byToken] = await Promise.all([
  serve(...tls, `--client-ca=${ca}`),
  serve(...tls, ...issuer, `--oidc-jwks=${file("jwks.json")}`, "--max-message-mib=1"),
]);
after(() => rmSync(folder, { recursive: true })); // Once the servers, which watch it, are gone.

async function adjusted(address: string, options: radstat.ConnectOptions, p = [0.01, 0.2]) {
  const client = radstat.connect(address, { retries: 0, ...options });
  try {
    return (await client.p_adjust({ p, method: "bonferroni" })).p;
  } finally {
    client.close();
  }
}

test("a client certificate opens a server that wants one", async () => {
  for (const address of [byCertificate, byCertificate.replace("127.0.0.1", "localhost")]) {
    assert.deepEqual(await adjusted(address, { ca, ...identity }), [0.02, 0.4]);
  }
  await assert.rejects(adjusted(byCertificate, { ca }), radstat.ServerUnavailable);
  await assert.rejects(adjusted(byCertificate, {}), radstat.ServerUnavailable);
});

test("certificates may be PEM text or bytes in place of paths", async () => {
  const text = { ca: readFileSync(ca, "utf8"), key: readFileSync(identity.key, "utf8") };
  const options = { ...text, cert: readFileSync(identity.cert) };
  assert.deepEqual(await adjusted(byCertificate, options), [0.02, 0.4]);
});

test("a token opens a server that wants one", async () => {
  assert.deepEqual(await adjusted(byToken, { ca, token }), [0.02, 0.4]);
  assert.deepEqual(await adjusted(byToken, { ca, token: () => token }), [0.02, 0.4]);
  for (const options of [{ ca }, { ca, token: token.slice(0, -4) }]) {
    await assert.rejects(adjusted(byToken, options), { name: "AccessDenied", requestId: /\w/ });
  }
});

test("a request past the server's limit is refused by name", async () => {
  const call = adjusted(byToken, { ca, token }, Array(200_000).fill(0.5));
  await assert.rejects(call, { name: "LimitExceeded", message: /max_message_mib/ });
});

test("the server is verified, whatever the environment says", async (context) => {
  process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
  context.after(() => delete process.env.NODE_TLS_REJECT_UNAUTHORIZED);
  const refusal = { name: "ServerUnavailable", message: /^The certificate of the server/ };
  await assert.rejects(adjusted(byToken, { ca: file("other-ca.pem"), token }), refusal);
  await assert.rejects(adjusted(byToken, { tls: true, token }), refusal);
});

// `usesTls` only decides: it makes no connection and looks up no name.
test("TLS is on beyond loopback, where a token never goes without it", () => {
  for (const host of ["localhost", "LocalHost", "127.0.0.1", "127.9.9.9", "[::1]"]) {
    assert.equal(usesTls(`${host}:1`, { token }), false);
    assert.equal(usesTls(`${host}:1`, { ca }), true);
  }
  for (const host of [
    "stats.test",
    "127.0.0.1.test",
    "localhost.test",
    "192.0.2.1",
    "[2001:db8::1]",
  ]) {
    assert.equal(usesTls(`${host}:1`, {}), true);
    assert.equal(usesTls(`${host}:1`, { tls: false }), false);
    assert.throws(() => usesTls(`${host}:1`, { tls: false, token }), { field: "tls" });
  }
  for (const address of ["localhost", "https://localhost:1", "::1:1"]) {
    assert.throws(() => usesTls(address, {}), { field: "address" });
  }
});

test("options that cannot work are refused at once, and show no key", () => {
  const faults: [radstat.ConnectOptions, string][] = [
    [{ ca, tls: false }, "tls"],
    [{ ca: file("absent.pem") }, "ca"],
    [{ ca: file("token") }, "ca"],
    [{ cert: identity.cert }, "key"],
    [{ cert: identity.cert, key: file("server.key") }, "key"],
    [{ cert: identity.cert, key: readFileSync(file("server.key"), "utf8") }, "key"],
  ];
  for (const [options, field] of faults) {
    const refusal = { name: "InvalidArgument", field, message: /^(?!.*PRIVATE KEY)/s };
    assert.throws(() => radstat.connect(byToken, options), refusal);
  }
});
