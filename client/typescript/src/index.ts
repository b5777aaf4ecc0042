import type { ConnectOptions } from "./connection.js";
import { defaultServer } from "./default-server.js";
import { Client } from "./generated/methods.js";

export type { CallOptions, ConnectOptions, StreamOptions } from "./connection.js";
export {
  AccessDenied,
  DeadlineExceeded,
  InvalidArgument,
  LimitExceeded,
  RadstatError,
  ServerError,
  ServerUnavailable,
} from "./errors.js";
export type * from "./generated/types.js";
export { requestId } from "./origin.js";
export type {
  ExportOptions,
  FigureCaption,
  JournalRow,
  JournalTable,
  PlotOptions,
  RenderedFile,
  ReportOptions,
  Result,
  Section,
  Sentences,
  ShownTable,
} from "./rendering.js";
export type { OneOrMany } from "./request.js";
export type { Cell, Columns, Label, Levels, Records, Table, TableLike } from "./table.js";
export { table } from "./table.js";
export type { Client };

/**
 * A client for the server at `HOST:PORT`: by default the one in RADSTAT_SERVER, or in the site's
 * settings file. The connection is made by the first call.
 */
export function connect(address?: string, options: ConnectOptions = {}): Client {
  return address === undefined
    ? new Client(...defaultServer(options))
    : new Client(address, options);
}
