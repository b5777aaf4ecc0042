"""A reader study's main result: each reader and the mean, in each modality."""

from collections.abc import Mapping, Sequence

from radstat import results
from radstat.results import Estimate, Info
from radstat_server.presentation import measures
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording import reader_study

MEAN = "All readers"


def one_endpoint(result: results.MrmcResponse, given: Settings) -> Layout:
    info, endpoint = result.info, given["endpoint"]
    is_share = not endpoint.endswith("auc")
    name = say.capital(measures.short_endpoint(given))
    counts = {(x.reader, x.modality): _right_calls(x, endpoint) for x in result.counts}
    own = {
        (x.term, x.group): cells.share(x, counts[x.term, x.group])
        if is_share
        else cells.accuracy(x, is_share=False)
        for x in result.readers
    }
    how = reader_study.inference(given, given["method"], [x.group for x in result.random_effects])
    table = by_reader(f"{name} of each reader", result, own, how, is_share=is_share)
    if is_share:
        table.note(cells.percentages_note(info, differences=bool(info.comparisons)))
    else:
        area = reader_study.endpoint_in_words(given)
        table.note(f"Data are {area}, with the {cells.interval_name(info)} in parentheses.")
    table.note(*remarks(info, given, calls=reader_study.calls(info, given)))
    return table


def by_reader(
    title: str,
    result: results.MrmcResponse | results.JafrocResponse,
    own: Mapping[tuple[str, str], str],
    how: str,
    *,
    is_share: bool,
) -> Layout:
    """`own` has the cells by reader and modality, and `how` is the footnote of the mean."""
    table = Layout("readers", title)
    table.header("Reader", *columns(result.modalities, result.differences, result.info))
    apart = {(x.group, x.term): x for x in result.reader_differences}
    for reader in dict.fromkeys(row.term for row in result.readers):
        accuracies = [own.get((reader, row.term), "") for row in result.modalities]
        differences = [apart.get((reader, row.term)) for row in result.differences]
        table.row(reader, *accuracies, *difference_cells(differences, is_share=is_share))
    mark = table.mark(how)
    means = [cells.accuracy(row, is_share=is_share) for row in result.modalities]
    table.row(MEAN + mark, *means, *difference_cells(result.differences, is_share=is_share))
    return table


def both_endpoints(result: results.MrmcBinaryResponse, given: Settings) -> Layout:
    info = result.info
    endpoints = list(dict.fromkeys(row.group for row in result.modalities))
    modalities = [row for row in result.modalities if row.group == endpoints[0]]
    differences = [row for row in result.differences if row.group == endpoints[0]]
    names = [measures.NAMES[endpoint] for endpoint in endpoints]
    table = Layout("readers", f"{say.capital(say.series(names))} of each reader")
    table.header("Reader", *columns(modalities, differences, info))
    mark = table.mark(reader_study.inference(given, "orh", []))
    calls = {(row.reader, row.modality): row for row in result.readers}
    own_differences = {(str(x.endpoint), x.reader, x.term): x for x in result.reader_differences}
    for endpoint, name in zip(endpoints, names, strict=True):
        table.heading(say.capital(name))
        for reader in dict.fromkeys(row.reader for row in result.readers):
            own = (_counted(calls.get((reader, row.term)), endpoint) for row in modalities)
            gains = [own_differences.get((endpoint, reader, row.term)) for row in differences]
            table.row(reader, *own, *difference_cells(gains, is_share=True), indented=True)
        means = [cells.share(row) for row in result.modalities if row.group == endpoint]
        apart = [row for row in result.differences if row.group == endpoint]
        table.row(MEAN + mark, *means, *difference_cells(apart, is_share=True), indented=True)
    table.note(
        cells.percentages_note(info, differences=bool(info.comparisons)),
        *remarks(info, given, calls=reader_study.calls(info, given)),
    )
    return table


def columns(
    modalities: Sequence[Estimate], differences: Sequence[Estimate], info: Info
) -> list[str]:
    minus = say.compared(info)
    pairs = (text for row in differences for text in (minus[row.term], "P value"))
    return [*(row.term for row in modalities), *pairs]


def difference_cells(
    rows: Sequence[Estimate | results.ReaderDifference | None], *, is_share: bool
) -> list[str]:
    texts = []
    for row in rows:
        if row is None:
            texts += ["", ""]
        else:
            texts += [cells.accuracy(row, is_share=is_share), cells.p_value(row.p_value)]
    return texts


def _right_calls(row: results.ReaderCounts | results.ReaderCalls, endpoint: str) -> tuple[int, int]:
    right, wrong = (row.tp, row.fn) if endpoint in ("sensitivity", "ppa") else (row.tn, row.fp)
    return right or 0, (right or 0) + (wrong or 0)


def _counted(row: results.ReaderCalls | None, endpoint: str) -> str:
    right, total = _right_calls(row, endpoint) if row else (0, 0)
    return cells.share(say.Limits(right / total, None, None), (right, total)) if total else ""


def remarks(info: Info, given: Settings, *, calls: str) -> list[str]:
    return [
        calls,
        "The algorithm's cells are its accuracy on each reader's cases."
        if given["standalone"]
        else "",
        cells.UNADJUSTED if info.comparisons else "",
        cells.CI,
    ]
