"""A reader study's main result: each reader and the mean, in each modality."""

from collections.abc import Callable, Mapping, Sequence

from radstat import results
from radstat.results import Estimate, Info
from radstat_server.presentation import measures
from radstat_server.presentation.call import Settings
from radstat_server.presentation.grouping import by_group
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording import reader_study

Rows = Sequence[Estimate]

MEAN = "All readers"


def one_endpoint(result: results.MrmcResponse, given: Settings) -> Layout:
    info, endpoint = result.info, given["endpoint"]
    is_share = endpoint in measures.SHARES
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
    means = mean_cells(result.modalities, result.differences, is_share=is_share)
    table.row(MEAN + table.mark(how), *means)
    return table


def both_endpoints(result: results.MrmcBinaryResponse, given: Settings) -> Layout:
    calls = {(row.reader, row.modality): row for row in result.readers}
    gains = {(str(x.endpoint), x.reader, x.term): x for x in result.reader_differences}

    def of_reader(endpoint: str, reader: str, means: Rows, apart: Rows) -> list[str]:
        own = (_counted(calls.get((reader, row.term)), endpoint) for row in means)
        differences = [gains.get((endpoint, reader, row.term)) for row in apart]
        return [*own, *difference_cells(differences, is_share=True)]

    names = say.series(measures.NAMES[endpoint] for endpoint in by_group(result.modalities))
    how = reader_study.inference(given, "orh", [])
    return by_measure(f"{say.capital(names)} of each reader", result, given, of_reader, how)


def by_measure(
    title: str,
    result: results.MrmcBinaryResponse | results.MrmcPredictiveResponse,
    given: Settings,
    of_reader: Callable[[str, str, Rows, Rows], list[str]],
    how: str,
    note: str = "",
) -> Layout:
    """As `by_reader`, under a heading for each of several proportions.

    `of_reader` gives the cells for a measure, a reader, and the measure's means and differences.
    """
    info, table = result.info, Layout("readers", title)
    tables = by_group(result.modalities, result.differences)
    [(means, apart), *_] = tables.values()
    table.header("Reader", *columns(means, apart, info))
    for measure, (means, apart) in tables.items():
        table.heading(say.capital(measures.NAMES[measure]))
        for reader in dict.fromkeys(row.reader for row in result.readers):
            table.row(reader, *of_reader(measure, reader, means, apart), indented=True)
        table.row(MEAN + table.mark(how), *mean_cells(means, apart, is_share=True), indented=True)
    table.note(cells.percentages_note(info, differences=bool(info.comparisons)), note)
    table.note(*remarks(info, given, calls=reader_study.calls(info, given)))
    return table


def columns(modalities: Rows, differences: Rows, info: Info, word: str = "minus") -> list[str]:
    compared = say.compared(info, word)
    pairs = (text for row in differences for text in (compared[row.term], "P value"))
    return [*(row.term for row in modalities), *pairs]


def mean_cells(modalities: Rows, differences: Rows, *, is_share: bool) -> list[str]:
    means = (cells.accuracy(row, is_share=is_share) for row in modalities)
    return [*means, *difference_cells(differences, is_share=is_share)]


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
