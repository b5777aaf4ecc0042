// Simulations, which stream their progress from a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DeadlineExceeded, requestId, type SimulateMrmcRequest } from "../src/index.js";
import { sharedClient } from "./support.js";

const client = await sharedClient();
const design = { auc: [0.8, 0.85], n_readers: 4, n_diseased: 30, n_healthy: 30, seed: 1 };
const brief: SimulateMrmcRequest = { ...design, studies: 200 };
const endless: SimulateMrmcRequest = { ...design, studies: 100_000 };

test("progress rises, and then comes the result that the seed decides", async () => {
  const reports: number[] = [];
  const progress = (done: number, total: number) => reports.push(done / total);
  const result = await client.simulate_mrmc(brief, { progress });
  assert.ok(reports.some((share) => share > 0) && reports.every((share) => share <= 1));
  assert.deepEqual(
    reports,
    reports.toSorted((a, b) => a - b),
  );
  assert.equal(result.info.seed, 1);
  const again = await client.simulate_mrmc(brief);
  assert.match(requestId(result) ?? "", /^[0-9a-f]{32}$/);
  assert.notEqual(requestId(again), requestId(result));
  assert.deepEqual(again, result);
});

test("a signal, a timeout and a failing callback each end a simulation", async () => {
  const controller = new AbortController();
  const stopping = { signal: controller.signal, progress: () => controller.abort() };
  await assert.rejects(client.simulate_mrmc(endless, stopping), { name: "AbortError" });
  await assert.rejects(client.simulate_mrmc(endless, { timeoutMs: 200 }), DeadlineExceeded);
  const progress = () => assert.fail("From the callback.");
  await assert.rejects(client.simulate_mrmc(endless, { progress }), /From the callback/);
});

test("a simulation is refused as any call is", async () => {
  const call = client.simulate_mrmc({ ...brief, auc: [0.8, 1.5] });
  await assert.rejects(call, { name: "InvalidArgument", field: "auc" });
});
