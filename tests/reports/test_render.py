"""`Render`, as the client alone and any other program call it."""

import io
import random
import subprocess
import sys

import openpyxl
import pytest
from PIL import Image

import radstat
from examples import gallery
from radstat import contract, rendering
from radstat.v1.report_pb2 import RenderRequest
from radstat_server.errors import InvalidInput
from radstat_server.presentation import wording
from radstat_server.service import report
from tests.service.servers import Server

RENDER = contract.all_rpcs()["Render"]
PATIENTS = gallery.cohort(60)


@pytest.fixture
def alone(monkeypatch):
    monkeypatch.setattr(rendering, "_layer", lambda: None)


def written(write, **options):
    write(file := io.BytesIO(), **options)
    return file.getvalue()


def render(client, request):
    return client.send(RENDER, request.SerializeToString(), 60)


def test_the_client_alone_gets_what_the_full_install_makes(client, alone, monkeypatch):
    fit = client.cuminc(PATIENTS, time="months", event="outcome", censored="censored", times=[9])

    def everything():
        files = written(fit.write_tables, format="csv"), written(fit.write_report)
        return fit.sentences(), fit.figures(), fit._repr_html_(), *files

    from_the_server = everything()
    monkeypatch.undo()
    assert rendering._layer()
    assert everything() == from_the_server
    assert b"Not drawn" not in from_the_server[-1]


def test_the_client_alone_saves_and_shows_a_figure(client, alone, tmp_path):
    fit = client.lm(PATIENTS, formula="suv ~ age")
    figure = fit.plot("residuals")
    figure.savefig(tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert Image.open(io.BytesIO(written(figure.savefig, dpi=100))).width == 334
    assert figure._repr_png_()[0].startswith(b"\x89PNG")
    with pytest.raises(radstat.FigureUnavailable, match="choose one of fit"):
        fit.plot("roc")
    with pytest.raises(radstat.InvalidArgument, match="takes bytes"):
        figure.savefig(io.StringIO())


def test_tables_are_the_printed_ones(client, reads):
    result = client.mrmc(reads)
    tables = {x.name: x for x in render(client, rendering._request(result, "tables")).tables}
    modality, estimate, *_ = tables["modalities"].columns
    assert (modality.heading, modality.cells) == ("Modality", ["unaided", "with_ai"])
    assert estimate.cells == [f"{row.estimate:.4f}" for row in result.modalities]


def test_a_request_that_is_wrong_is_told_why(client):
    fit = client.lm(PATIENTS, formula="suv ~ age")
    good = rendering._request(fit, "figure")
    glm = rendering._request(client.glm(PATIENTS, formula="suv ~ age"), "figure").answers[0]
    lm = contract.rpcs()["Lm"].request_class
    for words, change in {
        "give one": {"answers": [glm]},
        "Set `output`": {"output": 99},
        "choose svg or png or pdf": {"format": "FORMAT_CSV"},
        "give 30 to 1200": {"dpi": 50_000},
        "no figure 'pie'": {"figure": "pie"},
    }.items():
        request = RenderRequest.FromString(good.SerializeToString())
        request.MergeFrom(RenderRequest(**change))
        with pytest.raises(radstat.InvalidArgument, match=words):
            render(client, request)
    for words, name, value in (
        ("no analysis 'Render'", "rpc", "Render"),
        ("`response` is not", "response", b""),
        ("`response` is not", "response", glm.response),
        ("`request` is not", "request", b"\xff"),
        ("field number 999", "request", b"\xb8\x3e\x01"),
        ("holds the table", "request", lm(data={}).SerializeToString()),
        ("other arguments", "request", lm(conf_level=0.5).SerializeToString()),
        ("do not fit together", "repeated_response", good.answers[0].response),
    ):
        request = RenderRequest.FromString(good.SerializeToString())
        setattr(request.answers[0], name, value)
        with pytest.raises(radstat.InvalidArgument, match=words):
            render(client, request)


def test_a_huge_answer_is_refused(client):
    request = rendering._request(client.lm(PATIENTS, formula="suv ~ age"), "export")
    row = contract.rpcs()["Lm"].response_class(coefficients=[{}]).SerializeToString()
    request.answers[0].response += row * 1_000_001
    with pytest.raises(radstat.LimitExceeded, match="1,000,000 rows"):
        render(client, request)


def spoil(message, draw):
    """Unset a field at any depth, or take a row from a table."""
    if fields := message.ListFields():
        field, value = draw.choice(fields)
        if field.message_type and draw.random() < 0.6:
            spoil(draw.choice(value) if field.is_repeated else value, draw)
        elif field.is_repeated and draw.random() < 0.5:
            del value[draw.randrange(len(value))]
        else:
            message.ClearField(field.name)


def test_an_answer_made_by_hand_is_never_the_servers_fault(client, reads):
    draw, refused = random.Random(1), 0
    for result in (
        client.mrmc(reads),
        client.lm(PATIENTS, formula="suv ~ age", effect_curves=True),
        client.cuminc(PATIENTS, time="months", event="outcome", censored="censored", times=[9]),
    ):
        request = rendering._request(result, "overview")
        whole = request.answers[0].response
        for _ in range(60):
            response = contract.rpcs()[result.info.rpc].response_class.FromString(whole)
            for _ in range(3):
                spoil(response, draw)
            request.answers[0].response = response.SerializeToString()
            try:
                render(client, request)
            except radstat.InvalidArgument as refusal:
                refused += "do not fit together" in str(refusal)
    assert 0 < refused < 180


@pytest.mark.parametrize(
    ("slip", "raised"),
    [
        (lambda answer: answer.result.coeficients, AttributeError),
        (lambda answer: answer.lacking(), TypeError),
        (lambda answer: answer.result.coefficients + 1, TypeError),
        (lambda answer: undefined, NameError),  # noqa: F821
        (lambda answer: answer.result.comparison.p_value, InvalidInput),
        (lambda answer: answer.settings["fromula"], NameError),
        (lambda answer: 100 * answer.result.info.seed, TypeError),
        (lambda answer: wording.phrases.percent(answer.result.info.seed), InvalidInput),
        (lambda answer: answer.result.contrasts[0], InvalidInput),
    ],
)
def test_only_what_an_answer_can_cause_is_blamed_on_it(client, monkeypatch, slip, raised):
    """A worker ends any error but a refusal as INTERNAL."""
    request = rendering._request(client.lm(PATIENTS, formula="suv ~ age"), "sentences")
    monkeypatch.setattr(wording, "sentences", slip)
    with pytest.raises(raised):
        report.render(request, None)


def test_a_server_with_no_home_renders_and_leaves_nothing(alone, tmp_path_factory):
    home, folder = tmp_path_factory.mktemp("h"), tmp_path_factory.mktemp("t")
    places = {"HOME": "/proc/none", "XDG_CACHE_HOME": str(home), "TMPDIR": str(folder)}
    with Server(tmp_path_factory.mktemp("s"), environment=places) as server:
        fit = server.connect().lm(
            PATIENTS.rename(columns={"age": "SECRET"}), formula="suv ~ SECRET"
        )
        assert fit.figures()
        before = folder.stat().st_mtime_ns
        assert openpyxl.load_workbook(io.BytesIO(written(fit.write_tables)))["coefficients"]
        assert folder.stat().st_mtime_ns == before  # Not even for a moment.
        assert b"SECRET" in written(fit.write_report)
        assert server.audited(rpc="Render", outcome="OK")
        assert "SECRET" not in str(server.audit())
        assert server.log() == ""
        assert not [x for x in (*home.rglob("*"), *folder.rglob("*")) if x.is_file()]


def test_a_worker_does_not_load_matplotlib_until_it_draws():
    modules = "sys, radstat_server.service.worker, radstat_server.service.report"
    script = f"import {modules}; assert not {{'matplotlib', 'jinja2'}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_an_interval_that_falls_short_of_its_level_is_reported(client):
    result = client.wilcox_test({"x": [1.0, 2.5, 4.0]}, x="x", conf_int=True, as_r=True)
    assert result.info.conf_level == 0.75
    assert "75% CI" in result.sentences().results


def test_a_table_of_no_predictors_offers_no_figure(client):
    result = client.univariable_table(PATIENTS, formula="suv ~ age - age", model="linear")
    assert (result.rows, result.figures()) == ((), {})
