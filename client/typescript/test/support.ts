import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { parse } from "csv-parse/sync";
import { type Cell, type Client, connect } from "../src/index.js";

/** The repository, seen from client/typescript/dist/test. */
export const ROOT = new URL("../../../../", import.meta.url);

export async function serve(...options: string[]): Promise<string> {
  return (await serveBoth(...options)).grpc;
}

/** Start the `radstat` on PATH, until the calling test or file ends, and return its addresses. */
export async function serveBoth(...options: string[]) {
  const free = ["--listen=127.0.0.1:0", "--http-listen=127.0.0.1:0"];
  const server = spawn("radstat", ["serve", ...free, "--workers=1", ...options], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(server, "exit");
  after(async () => {
    server.kill();
    await ended;
  });
  const announced = new Promise<{ grpc: string; http: string }>((resolve) => {
    let grpc = "";
    createInterface(server.stderr).on("line", (line) => {
      const [, front, address = ""] = /^(listening|http) on (.+)/.exec(line) ?? [];
      if (front === "listening") grpc = address;
      else if (front === "http") resolve({ grpc, http: address });
      else console.error(line);
    });
  });
  return Promise.race([
    announced,
    ended.then(() => Promise.reject(new Error("It did not start."))),
  ]);
}

export async function sharedClient(): Promise<Client> {
  return connect(process.env.RADSTAT_TEST_SERVER || (await serve()));
}

/** A CSV file of this repository, as records. */
export function readRecords(path: string): Record<string, Cell>[] {
  const rows: Record<string, string>[] = parse(readFileSync(new URL(path, ROOT)), {
    columns: true,
  });
  const isMissing = (cell = "") => cell === "" || cell === "NA";
  const readers = Object.keys(rows[0] ?? {}).map((name) => {
    const all = (pattern: RegExp) =>
      rows.every(({ [name]: cell = "" }) => isMissing(cell) || pattern.test(cell));
    if (all(/^(TRUE|FALSE)$/)) return [name, (cell: unknown) => cell === "TRUE"] as const;
    return [name, all(/^-?(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?$/) ? Number : String] as const;
  });
  return rows.map((row) =>
    Object.fromEntries(
      readers.map(([name, read]) => [name, isMissing(row[name]) ? null : read(row[name])]),
    ),
  );
}
