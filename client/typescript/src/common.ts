// What the entries for Node and for browsers both export.

export type { CallOptions, StreamOptions } from "./connection.js";
export {
  AccessDenied,
  DeadlineExceeded,
  InvalidArgument,
  LimitExceeded,
  RadstatError,
  ServerError,
  ServerUnavailable,
} from "./errors.js";
export type { Client } from "./generated/methods.js";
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
