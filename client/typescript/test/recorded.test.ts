// The answers recorded from R, judged as tests/test_recorded.py judges them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { rpc } from "../src/contract.js";
import { type Cell, type Levels, table } from "../src/index.js";
import { ROOT, readRecords, sharedClient } from "./support.js";

type Json = Record<string, unknown>;
type Tolerance = { "*": number } & Record<string, number>;

interface Case extends Levels {
  id: string;
  rpc: string;
  table: string | null;
  newdata?: string;
  validation?: string;
  lesions?: string;
  reads?: string;
  request: Json | null;
  expect: Json;
  tolerance: number | Tolerance;
}

const RECORDED = new URL("tests/recorded/", ROOT);
const INFINITE = new Map<unknown, number>([
  ["Inf", Number.POSITIVE_INFINITY],
  ["-Inf", Number.NEGATIVE_INFINITY],
]);
const files = new Map<string, Record<string, Cell>[]>();

function read(name: string, { factors, ordered }: Levels) {
  const records = files.get(name) ?? readRecords(`tests/recorded/tables/${name}.csv`);
  files.set(name, records);
  const present = (levels: Levels["factors"] = {}) =>
    Object.fromEntries(Object.entries(levels).filter(([column]) => column in (records[0] ?? {})));
  return table(records, { factors: present(factors), ordered: present(ordered) });
}

function asR(recorded: Case): Json {
  const name = recorded.rpc.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
  const fields = rpc(name).input.fields.filter((x) => ["as_r", "independent"].includes(x.name));
  return Object.fromEntries(fields.map((field) => [field.name, true]));
}

/** Where `got` differs from the part of it that `want` holds. */
function mismatches(
  want: unknown,
  got: unknown,
  tolerance: Tolerance,
  path = "",
  scale = 0,
): string[] {
  const differs = [`${path}: ${JSON.stringify(got)}, but R has ${JSON.stringify(want)}`];
  if (Array.isArray(want)) {
    if (!Array.isArray(got) || got.length !== want.length) return differs;
    return want.flatMap((item, i) => mismatches(item, got[i], tolerance, `${path}[${i}]`));
  }
  if (typeof want === "object" && want !== null) {
    return Object.entries(want).flatMap(([name, value]) => {
      // An estimate or a limit near zero is judged against its standard error.
      const inErrors = ["estimate", "conf_low", "conf_high"].includes(name);
      const error = inErrors ? Number((want as Json).std_error ?? 0) : 0;
      const own = { ...tolerance, "*": tolerance[name] ?? tolerance["*"] };
      return mismatches(value, (got as Json)[name], own, `${path}.${name}`, error);
    });
  }
  if (typeof want !== "number") {
    return (Number.isNaN(got) ? null : got) === (INFINITE.get(want) ?? want) ? [] : differs;
  }
  const allowed = Math.max(tolerance["*"] * Math.abs(want), tolerance["*"] * scale + 1e-14);
  return typeof got === "number" && Math.abs(got - want) <= allowed ? [] : differs;
}

const client = await sharedClient();

it("notices a wrong number, a number for none, and a lost row", () => {
  const judged = (want: unknown, got: unknown) => mismatches(want, got, { "*": 1e-6 }).length;
  assert.equal(judged({ p: 0.5, df: null, rows: [1] }, { p: 0.5000001, df: null, rows: [1] }), 0);
  assert.equal(judged({ p: 0.5, df: null, rows: [1] }, { p: 0.50001, df: 0, rows: [] }), 3);
  assert.equal(judged({ p: 0, df: null }, { p: null }), 2);
});

for (const file of readdirSync(RECORDED).filter((name) => name.endsWith(".jsonl"))) {
  describe(file, { concurrency: 2 }, () => {
    for (const line of readFileSync(new URL(file, RECORDED), "utf8").trim().split("\n")) {
      const recorded: Case = JSON.parse(line);
      it(recorded.id, async () => {
        const { table: data, newdata, lesions, reads, validation } = recorded;
        const names = { data, newdata, lesions, reads, validation };
        const tables = Object.entries(names).flatMap(([field, name]) =>
          name ? [[field, read(name, recorded)]] : [],
        );
        const request = { ...Object.fromEntries(tables), ...asR(recorded), ...recorded.request };
        const result = await Reflect.get(client, recorded.rpc).call(client, request);
        const given = recorded.tolerance;
        const tolerance = typeof given === "number" ? { "*": given } : given;
        assert.deepEqual(mismatches(recorded.expect, result, tolerance), []);
      });
    }
  });
}
