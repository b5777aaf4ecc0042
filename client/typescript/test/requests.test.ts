// What leaves the computer, read back from the bytes, and what is refused before it does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromBinary, toJson } from "@bufbuild/protobuf";
import { rpc } from "../src/contract.js";
import { InvalidArgument, table } from "../src/index.js";
import { encodeRequest } from "../src/request.js";
import { ROOT } from "./support.js";

interface Sent {
  [argument: string]: unknown;
  data: { columns: { name: string }[]; unsent?: string[] };
}

function sent(name: string, request: object): Sent {
  const { input } = rpc(name);
  const message = fromBinary(input, encodeRequest(rpc(name), request));
  return toJson(input, message, { useProtoFieldName: true }) as unknown as Sent;
}

function columnX(data: unknown): object {
  const { name, ...content } = sent("Lm", { data, formula: "x ~ 1" }).data.columns[0] ?? {};
  assert.equal(name, "x");
  return content;
}

function refuses(act: () => unknown, field: string | null, message: RegExp): void {
  assert.throws(act, InvalidArgument);
  assert.throws(act, { field, message });
}

const text = (levels: string[], codes: number[]) => ({ levels, codes, plain_text: true });

test("each type of cell arrives as its own, from records or columns", () => {
  const expected: [unknown[], object][] = [
    [[1.5, null, Number.NaN, 2n], { doubles: { values: [1.5, "NaN", "NaN", 2] } }],
    [[null, undefined], { doubles: { values: ["NaN", "NaN"] } }],
    [[true, null, false], { logicals: { values: [true, false, false] }, missing: [1] }],
    [["Å", Number.NaN, "NA", "Å"], { factor: text(["Å", "NA"], [0, 0, 1, 0]), missing: [1] }],
    [
      [2n ** 53n, 2n ** 53n + 1n, 7],
      { factor: text(["9007199254740992", "9007199254740993", "7"], [0, 1, 2]) },
    ],
    [[new Date("1970-01-03T12:00Z"), null], { dates: { seconds: [216000, "NaN"] } }],
  ];
  for (const [x, column] of expected) {
    assert.deepEqual(columnX({ x }), column);
    assert.deepEqual(columnX(x.map((cell) => (cell === undefined ? {} : { x: cell }))), column);
  }
});

test("a date that is a declared level is spelt as the server spells it", () => {
  const reader = [new Date("2024-02-29"), new Date("2024-02-29T08:30+01:00"), null];
  const factor = { levels: ["2024-02-29", "2024-02-29 07:30:00"], codes: [0, 1, 0] };
  const data = table({ reader }, { factors: { reader: reader.filter((day) => day !== null) } });
  const { columns } = sent("Mrmc", { data }).data;
  assert.deepEqual(columns, [{ name: "reader", factor, missing: [2] }]);
});

test("a property that the first record lacks is a column all the same", () => {
  assert.deepEqual(columnX([{ y: 1 }, { x: 2 }]), { doubles: { values: ["NaN", 2] } });
});

test("typed arrays are numbers, and single precision is read as it was written", () => {
  assert.deepEqual(columnX({ x: BigInt64Array.of(-3n) }), { doubles: { values: [-3] } });
  const singles = Float32Array.of(0.7, 1 / 3, 2 ** 30, Number.NaN);
  const values = [0.7, Math.fround(1 / 3), 2 ** 30, "NaN"];
  assert.deepEqual(columnX({ x: singles }), { doubles: { values } });
});

test("factors keep their order and their unused levels", () => {
  const scale = table([{ x: "good" }, { x: null }], { ordered: { x: ["poor", "fair", "good"] } });
  assert.deepEqual(columnX(scale), {
    factor: { levels: ["poor", "fair", "good"], codes: [2, 0], ordered: true },
    missing: [1],
  });
  const sites = table({ x: [1, 10] }, { factors: { x: [10, 1] } });
  assert.deepEqual(columnX(sites), { factor: { levels: ["10", "1"], codes: [1, 0] } });
});

test("a table that could be misread is refused", () => {
  const faults: [unknown, RegExp][] = [
    [{ x: [1, "2"] }, /a number at index 0 but text at index 1/],
    [{ x: [null, true, 0] }, /true or false at index 1 but a number at index 2/],
    [{ x: [new Date("31/12/2024")] }, /valid date at index 0/],
    [[{ x: { value: 1 } }], /no number, text/],
    [{ x: ["\ud800", "\ud801"] }, /not valid Unicode/],
    [{ x: [1, 2], y: [1] }, /'y' of `data` has 1 rows but 'x' has 2/],
    [{ x: "12" }, /not a table/],
    [new Map([["x", [1]]]), /not a table/],
    [Promise.resolve([{ x: 1 }]), /not a table/],
    [[[1, 2]], /`data\[0\]` is not a record/],
    [table({ x: ["Good"] }, { ordered: { x: ["good"] } }), /'Good' at index 0.*not among its/],
    [table({ x: [1] }, { ordered: { x: [1, Number.NaN] } }), /has a level that is no/],
    [table({ x: [1] }, { ordered: { X: [1] } }), /levels for 'X', but no such column/],
  ];
  for (const [data, message] of faults) refuses(() => columnX(data), "data", message);
});

test("levels that could be misread are refused", () => {
  const x = [1];
  refuses(() => table({ x }, { factors: { x }, ordered: { x } }), "ordered", /in both/);
  // @ts-expect-error
  refuses(() => table({ x }, { ordered: ["x"] }), "ordered", /list each column's levels/);
  // @ts-expect-error
  refuses(() => table({ x }, { orderd: { x } }), "orderd", /no option 'orderd'/);
});

test("IDs are sent as serial numbers", () => {
  const ids = ["Doe", "Doe", "Roe", "Poe"];
  const data = { truth: [0, 1, 0, 1], score: [1, 2, 3, 4], "Patient ID": ids, name: ids };
  const { columns, unsent } = sent("Roc", { data }).data;
  assert.deepEqual(columns[2], { name: "Patient ID", doubles: { values: [1, 1, 2, 3] } });
  assert.deepEqual(unsent, ["name"]);
});

test("only the columns that a call uses are sent", () => {
  const names = (name: string, request: object) =>
    sent(name, request).data.columns.map((column) => column.name);
  const data = [{ patient: { name: "A" }, Truth: 1, rating: 2, "a b": 3, größe: 4, w: 5 }];
  assert.deepEqual(names("Mrmc", { data }), ["Truth", "rating"]);
  assert.deepEqual(names("Mrmc", { data, rating: "w" }), ["Truth", "w"]);
  const formula = "`a b` ~ log(größe) + I(w == 'patient')";
  assert.deepEqual(names("Lm", { data, formula }), ["a b", "größe", "w"]);
  assert.deepEqual(sent("Lm", { data, formula }).data.unsent, ["patient", "Truth", "rating"]);
  assert.deepEqual(names("Lm", { data: [{ y: 1, x: 2 }], formula: "y ~ ." }), ["y", "x"]);
  assert.deepEqual(names("Lm", { data: [{ "a\nb": 1 }], formula: "`a\\nb` ~ 1" }), ["a\nb"]);
});

test("false and 0 are sent, and null is not", () => {
  const request = { correct: false, conf_level: 0, alternative: null, exact: undefined };
  assert.deepEqual(sent("WilcoxTest", request), { correct: false, conf_level: 0 });
});

test("a label may be a number or a boolean", () => {
  assert.deepEqual(sent("Mrmc", { positive: true }), { positive: "TRUE" });
  assert.deepEqual(sent("Mrmc", { positive: 0 }), { positive: "0" });
});

test("an argument of the wrong name or type is refused", () => {
  const faults: [string, unknown, RegExp][] = [
    ["confLevel", 0.9, /no option 'confLevel'; it takes .*conf_level/],
    ["endpoint", "area", /choose one of auc, /],
    ["endpoint", 1, /choose one of auc, /],
    ["conf_level", "0.9", /give a number/],
    ["seed", 1.5, /whole number/],
    ["seed", -1, /whole number/],
    ["seed", 2 ** 32, /whole number/],
    ["rating", 3, /give text/],
    ["positive", Number.NaN, /give text/],
  ];
  for (const [name, value, message] of faults) {
    refuses(() => sent("Mrmc", { [name]: value }), name, message);
  }
  refuses(() => sent("TTest", { paired: "false" }), "paired", /true or false/);
  refuses(() => sent("PAdjust", { p: [0.1, null] }), "p", /give a number/);
  refuses(() => sent("Mrmc", [{ truth: 1 }]), null, /takes an object with any of data, /);
});

test("the columns sent are those of the cases that the other clients run too", () => {
  const lines = readFileSync(new URL("tests/client/columns_sent.jsonl", ROOT), "utf8").trim();
  for (const shared of lines.split("\n").map((line) => JSON.parse(line))) {
    const data = Object.fromEntries(shared.headers.map((header: string) => [header, [1]]));
    const { columns = [] } = sent(shared.rpc, { data, ...shared.request }).data;
    // An object puts keys such as "2024" first.
    assert.deepEqual(columns.map(({ name }) => name).sort(), shared.sent.sort(), shared.about);
  }
});

test("labels and units go with the columns that are used, derived ones too", () => {
  const labels = { x: "Size", name: "Patient", big: "Large" };
  const data = table({ y: [1], x: [2], name: ["a"] }, { labels, units: { x: "mm" } });
  const bytes = sent("Lm", { data, formula: "y ~ big", derive: "big = x > 10" });
  const text = JSON.stringify(bytes.data);
  assert.match(text, /"label":"Size","unit":"mm"/);
  assert.match(text, /"name":"big","label":"Large"/);
  assert.doesNotMatch(text, /Patient/);
});
