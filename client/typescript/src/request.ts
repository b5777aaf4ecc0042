// Turns a method's arguments into a request.

import { create, type DescField, type DescMethod, ScalarType, toBinary } from "@bufbuild/protobuf";
import { isList, isUnset, refuseUnknown, shown, wrong } from "./checks.js";
import { encodeColumn, kindOf, spelt } from "./columns.js";
import { argumentOf, choices, isTable } from "./contract.js";
import { InvalidArgument } from "./errors.js";
import { columnsOf, idColumns, traced, withDerived } from "./naming.js";
import { type Label, Table } from "./table.js";

/** A list, or its only item. */
export type OneOrMany<T> = T | readonly T[];

type Values = Record<string, unknown>;

export function encodeRequest({ input }: DescMethod, request: object): Uint8Array {
  const names = input.fields.map((field) => field.name);
  refuseUnknown(request, names, "This analysis");
  const given = request as Values;
  const fields = input.fields.filter((field) => !isUnset(given[field.name]));
  const values: Values = {};
  for (const field of fields.filter((field) => !isTable(field))) {
    values[field.localName] = encodeArgument(field, given[field.name]);
  }
  for (const field of fields.filter(isTable)) {
    values[field.localName] = encodeTable(given[field.name], field.name, input.fields, values);
  }
  return toBinary(input, create(input, values));
}

export function encodeArgument(field: DescField, value: unknown): unknown {
  if (field.fieldKind !== "list") return encodeScalar(field, value);
  return Array.from(isList(value) ? value : [value], (item) => encodeScalar(field, item));
}

function encodeScalar(field: DescField, value: unknown): unknown {
  const refuse = (wanted: string): never => {
    throw wrong(field.name, value, wanted);
  };
  if (field.enum) {
    const known = choices(field.enum);
    // So R's "two.sided" is understood too.
    const word = typeof value === "string" ? value.replace(/\W/g, "_").toLowerCase() : "";
    return known.get(word) ?? refuse(`choose one of ${[...known.keys()].join(", ")}`);
  }
  switch (field.scalar) {
    case ScalarType.BOOL:
      return typeof value === "boolean" ? value : refuse("give true or false");
    case ScalarType.DOUBLE:
      return typeof value === "number" ? value : refuse("give a number");
    case ScalarType.UINT32:
      return typeof value === "number" && value === value >>> 0
        ? value
        : refuse("give a whole number from 0 to 2^32 - 1");
    default:
      if (typeof value === "string") return value;
      return argumentOf(field).label && kindOf(value) ? spelt(value as Label) : refuse("give text");
  }
}

/** They repeat where the IDs do, and identify nobody. */
function serialNumbers(ids: ArrayLike<unknown>): Float64Array {
  const numbers = new Map<string, number>();
  return Float64Array.from(ids, (id) => {
    const text = isUnset(id) || Number.isNaN(id) ? "" : String(id);
    if (text.trim() === "") return Number.NaN;
    const number = numbers.get(text) ?? numbers.size + 1;
    numbers.set(text, number);
    return number;
  });
}

function encodeTable(given: unknown, field: string, others: DescField[], values: Values) {
  const { names, cells, factors, shownAs } = Table.open(given, field);
  const steps = (values.derive ?? []) as string[];
  const known = withDerived(names, steps);
  const named = others.flatMap((x) => columnsOf(x, values[x.localName], known));
  // Any table but `data` may give a derived column's values itself.
  const used = new Set([...traced(named, steps, names), ...(field === "data" ? [] : named)]);
  const ids = new Set(others.flatMap((x) => idColumns(x, values[x.localName], names)));
  const isSent = (name: string) => used.has(name) || ids.has(name);
  const columns = names.filter(isSent).map((name) => {
    const refuse = (problem: string) => {
      throw new InvalidArgument(`Column ${shown(name)} of \`${field}\` ${problem}.`, field);
    };
    if (!used.has(name)) {
      return { name, ...encodeColumn(serialNumbers(cells(name)), undefined, refuse) };
    }
    return { name, ...shownAs(name), ...encodeColumn(cells(name), factors.get(name), refuse) };
  });
  const derivedLabels = known.slice(names.length).map((name) => ({ name, ...shownAs(name) }));
  return { columns, unsent: names.filter((name) => !isSent(name)), derivedLabels };
}
