// The RPCs and their arguments, as the protos declare them.

import {
  createFileRegistry,
  type DescEnum,
  type DescField,
  type DescMethod,
  fromBinary,
  getOption,
} from "@bufbuild/protobuf";
import { base64Decode } from "@bufbuild/protobuf/wire";
import {
  type FileDescriptorProto,
  FileDescriptorProtoSchema,
  file_google_protobuf_descriptor,
} from "@bufbuild/protobuf/wkt";
import { descriptors } from "./generated/descriptors.js";

/** The part of radstat.v1.Argument that a client acts on; the server applies the rest. */
export interface Argument {
  column: boolean;
  formula: boolean;
  label: boolean;
  usualNames: string[];
}

const files = new Map(
  Object.entries(descriptors).map(([name, base64]) => [
    name,
    fromBinary(FileDescriptorProtoSchema, base64Decode(base64)),
  ]),
);
const registry = createFileRegistry({
  $typeName: "google.protobuf.FileDescriptorSet",
  file: withImportsFirst([...files.keys()]),
});

function withImportsFirst(names: string[]): FileDescriptorProto[] {
  const ordered = names.flatMap((name) => {
    const file = files.get(name) ?? file_google_protobuf_descriptor.proto;
    return [...withImportsFirst(file.dependency), file];
  });
  return [...new Set(ordered)];
}

function declared<T>(found: T | undefined, name: string): T {
  if (found === undefined) throw new Error(`The protos do not declare ${name}.`);
  return found;
}

const methods = [...registry.files].flatMap((file) => file.services.flatMap((s) => s.methods));
const extension = declared(registry.getExtension("radstat.v1.argument"), "the argument option");

export function rpc(name: string): DescMethod {
  return declared(
    methods.find((method) => method.name === name),
    name,
  );
}

export function argumentOf(field: DescField): Argument {
  return getOption(field, extension) as Argument;
}

export function isTable(field: DescField): boolean {
  return field.message?.typeName === "radstat.v1.Dataset";
}

/** An enum's numbers by the words users type: CONF_TYPE_LOG_LOG is "log_log". */
export function choices({ values }: DescEnum): Map<string, number> {
  const prefix = values.find((value) => value.number === 0)?.name.replace(/UNSPECIFIED$/, "") ?? "";
  const named = values.filter((value) => value.number !== 0);
  return new Map(
    named.map(({ name, number }) => [name.slice(prefix.length).toLowerCase(), number]),
  );
}
