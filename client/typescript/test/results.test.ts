// What comes back from a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { InvalidArgument, table } from "../src/index.js";
import { readRecords, sharedClient } from "./support.js";

const client = await sharedClient();
const reads = readRecords("examples/reader_study.csv");

test("a result is plain data, in which 0 is 0 and what cannot be estimated is null", async () => {
  const data = { y: [1, 3, 2, 5, 4], x: [1, 2, 3, 4, 5], twice: [2, 4, 6, 8, 10] };
  const fit = await client.lm({ data, formula: "y ~ x + twice" });
  assert.deepEqual(JSON.parse(JSON.stringify(fit.coefficients)), fit.coefficients);
  assert.deepEqual(
    fit.coefficients.map(({ estimate }) => estimate?.toFixed(9) ?? estimate),
    ["0.600000000", "0.800000000", null],
  );
  assert.deepEqual([fit.info.n_dropped, fit.info.seed], [0, null]);
});

test("missing values are dropped and counted, and the first level is the reference", async () => {
  const rows = [
    { y: 1, site: "Århus" },
    { y: 2, site: "Århus" },
    { y: 5, site: "東京" },
    { y: 6, site: "東京" },
    { y: null, site: "東京" },
    { y: 9 },
  ];
  const data = table(rows, { factors: { site: ["東京", "Århus"] } });
  const { coefficients, info } = await client.lm({ data, formula: "y ~ site" });
  assert.equal(coefficients[1]?.term, "siteÅrhus");
  assert.equal(coefficients[1]?.estimate?.toFixed(9), "-4.000000000");
  assert.deepEqual([info.n, info.n_dropped], [4, 2]);
});

test("booleans and long identifiers give the same study", async () => {
  const data = reads.map((read) => ({
    ...read,
    truth: read.truth === 1,
    case: 2n ** 60n + BigInt(Number(read.case)),
  }));
  const [plain, typed] = await Promise.all([client.mrmc({ data: reads }), client.mrmc({ data })]);
  assert.equal(typed.test?.statistic?.toFixed(9), plain.test?.statistic?.toFixed(9));
  assert.equal(typed.test?.statistic?.toFixed(3), "7.850");
});

test("any finite number can name a class", async () => {
  for (const positive of [-0.5, 1e-4, 2.5e-5, 1e-12, 2 ** 56, 1e17, 1e21]) {
    const data = { truth: [7, 7, positive, positive], score: [1, 3, 2, 4] };
    const { info } = await client.roc({ data, truth: "truth", score: "score", positive });
    assert.equal(Number(info.positive), positive);
  }
});

test("a refusal names the argument", async () => {
  const call = client.mrmc({ data: reads, rating: "scores" });
  await assert.rejects(call, InvalidArgument);
  await assert.rejects(call, { name: "InvalidArgument", field: "rating", message: /'score'/ });
});

test("requests and responses may pass gRPC's usual 4 MiB", async () => {
  const p = new Float64Array(600_000).fill(1e-7);
  const result = await client.p_adjust({ data: { p }, column: "p", method: "bonferroni" });
  assert.deepEqual([result.p.length, result.p.at(-1)], [600_000, 1e-7 * 600_000]);
});

test("the server gives its version and limits", async () => {
  const { info } = await client.p_adjust({ p: [0.01, 0.2] });
  const server = await client.server_info();
  assert.deepEqual([server.version, server.max_rows], [info.version, 10_000_000]);
});
