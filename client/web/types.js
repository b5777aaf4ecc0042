// The shapes that several modules share. Those of the server's answers are in protos/radstat/v1.

/**
 * The keys of a table or an analysis in a study file, or the answers to a question.
 * @typedef {Record<string, any>} Keys
 */

/**
 * @typedef {object} Choice
 * @property {string} value
 * @property {string} title
 * @property {string} [help]
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"table" | "column" | "label" | "choice" | "radio" | "order" | "formula" | "condition"
 *   | "switch" | "number" | "whole" | "text"} kind
 * @property {string} title
 * @property {string} [help]
 * @property {boolean} [many]
 * @property {boolean} [required]
 * @property {boolean} [linked] A further table in which the analysis's columns may be.
 * @property {boolean} [rare] Folded away.
 * @property {string | number | boolean} [default]
 * @property {string[]} [usualNames] Of the column that is taken when none is chosen.
 * @property {string} [range]
 * @property {Choice[]} [choices]
 * @property {string[]} [suggestions] For text.
 * @property {string[]} [parts] Of a formula: outcome, outcomes, survival, causes, terms, repeats,
 *   dropped, bare.
 * @property {Column[]} [columns] For a formula or a condition.
 */

/**
 * An analysis, as the protos declare it.
 * @typedef {object} Form
 * @property {string} run
 * @property {string} rpc
 * @property {string} path
 * @property {boolean} streams
 * @property {string} family
 * @property {string} summary
 * @property {string} details
 * @property {Field[]} fields
 */

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {string} type
 * @property {number} missing
 * @property {number} distinct
 * @property {string} summary
 * @property {string[]} values
 * @property {string[]} cells
 * @property {string} label
 * @property {string} unit
 * @property {string} doubt
 * @property {boolean} isDerived
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @typedef {{sheets: string[], rows: number, columns: Column[], notes: string[], parts: string[]}} Inspected
 * @typedef {{name: string, content: string}} NamedFile The content is in base64.
 * @typedef {{cells: string[], spans: number[], isHeading: boolean, isIndented: boolean}} Row
 * @typedef {{name: string, title: string, header: Row[], rows: Row[], footnotes: string[]}} JournalTable
 * @typedef {{heading: string, cells: string[], isText: boolean}} ShownColumn
 * @typedef {{name: string, title: string, columns: ShownColumn[], note: string}} ShownTable
 */

/**
 * @typedef {object} Overview
 * @property {{methods: string, results: string}} sentences
 * @property {ShownTable[]} tables
 * @property {JournalTable[]} journalTables
 * @property {{name: string, caption: string}[]} figures
 * @property {{name: string, value: string}[]} facts
 */

/** @typedef {{name: string, columns: Column[]}} NamedColumns Of a table. */

/**
 * A question in a clinician's terms, and the analyses that answer it.
 * @typedef {object} Question
 * @property {string} title
 * @property {string} gives
 * @property {boolean} [needsNoTable]
 * @property {(answers: Keys, columns: Column[], others: NamedColumns[]) => (Field | false | undefined)[]} asks
 * @property {(answers: Keys, columns: Column[]) => (Keys | false | undefined)[]} plan
 */

export {};
