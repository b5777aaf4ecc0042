// Sentences, figures and files, from a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { InvalidArgument } from "../src/index.js";
import { readRecords, sharedClient } from "./support.js";

const client = await sharedClient();
const text = ({ content }: { content: Uint8Array }) => Buffer.from(content).toString();

test("a study with every default has sentences, tables, figures and a whole report", async () => {
  const study = await client.mrmc({ data: readRecords("examples/reader_study.csv") });
  assert.match((await client.sentences(study)).results, /^The AUC was 0\.800/);
  const readers = (await client.tables(study)).find(({ name }) => name === "readers");
  assert.deepEqual(
    readers?.columns.slice(0, 2).map(({ heading }) => heading),
    ["Modality", "Reader"],
  );
  const [journal] = await client.journal_tables(study);
  assert.match(journal?.rows.at(-1)?.cells[1] ?? "", /^0\.800 \(/);
  const page = text(await client.report(study));
  assert.equal(page.match(/<img /g)?.length, (await client.figures(study)).length);
  assert.match(page, /Rows in the table<\/dt><dd>1,200/);
  assert.match(text(await client.export_tables(study, { format: "csv" })), /,modality,/);
  assert.match(text(await client.export_tables(study)), /^PK/);
});

test("a figure shows the call as it was sent", async () => {
  const request = { data: { y: [1, 3, 2, 5, 4], x: [1, 2, 3, 4, 5] }, formula: "y ~ x" };
  const whole = await client.lm({ ...request, points: true });
  const pending = client.lm(request);
  request.formula = "x ~ y";
  request.data.y.fill(0);
  const fit = await pending;
  assert.equal(text(await client.plot(fit)), text(await client.plot(whole)));
  const pdf = await client.plot(fit, { figure: "residuals", format: "pdf", timeoutMs: 60_000 });
  assert.deepEqual([pdf.media_type, text(pdf).slice(0, 4)], ["application/pdf", "%PDF"]);
});

test("mistakes name their field", async () => {
  const fit = await client.post_test_probability({ pretest: 0.1, lr_positive: 3 });
  const mistakes = {
    figure: () => client.plot(fit, { figure: "roc" }),
    dpi: () => client.plot(fit, { dpi: 5 }),
    format: () => client.plot(fit, { format: "csv" as never }),
    width: () => client.plot(fit, { width: 3 } as never),
    result: () => client.report({ ...fit }),
  };
  for (const [field, mistake] of Object.entries(mistakes)) {
    await assert.rejects(mistake, (e) => e instanceof InvalidArgument && e.field === field);
  }
});

test("several results make one report, also as a Word document", async () => {
  const data = { y: [1, 3, 2, 5, 4], x: [1, 2, 3, 4, 5] };
  const fit = await client.lm({ data, formula: "y ~ x" });
  const pairs = await client.cor_test({ data, x: "x", y: "y" });
  const parts = [{ result: fit, title: "The line", figures: ["residuals"] }, pairs];
  const page = text(await client.report(parts, { title: "Both" }));
  assert.match(page, /<h1>Both<.*<h3>The line<.*Figure 2\./s);
  assert.equal(page.match(/<img /g)?.length, 2);
  assert.match(text(await client.report(pairs, { format: "docx" })), /^PK.*word\/document\.xml/s);
  await assert.rejects(client.report([{ result: fit, figure: [] } as never]), InvalidArgument);
});
