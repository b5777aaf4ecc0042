"""What the page runs, saves and opens is what `radstat run` takes."""

import json
import tomllib
from pathlib import Path

import pytest
from google.protobuf import json_format

import radstat
from radstat import InvalidArgument, contract
from radstat.v1.page_pb2 import NamedFile
from radstat.v1.report_pb2 import Answer

ROOT = Path(__file__).parents[2]
STUDIES = sorted((ROOT / "examples/studies").glob("*.toml"))
AWKWARD = "a \"b\" 'c' \\ \n\t\x7f é 中 😀 ''' #]"


@pytest.mark.parametrize("path", [*STUDIES, ROOT / "tests/study/version_1.toml"], ids=str)
def test_a_study_file_opens_and_saves_whole(ask, path):
    opened = ask("ReadStudy", file=NamedFile(name=path.name, content=path.read_bytes()))
    saved = ask("WriteStudy", study=opened.study).text
    expected = tomllib.loads(path.read_text("utf-8"))
    if len(expected["data"]) == 1:
        [only] = expected["data"]
        expected["analysis"] = [keys | {"data": only} for keys in expected["analysis"]]
    assert tomllib.loads(saved) == expected


def test_any_text_is_saved_as_it_is(ask):
    study = {
        "version": 1,
        "title": AWKWARD,
        "data": {AWKWARD: {"file": 'a"b.csv', "labels": {AWKWARD: AWKWARD}, "order": {}}},
        "analysis": [{"run": "t_test", "x": AWKWARD, "mu": 1e-9, "paired": False}],
    }
    assert tomllib.loads(ask("WriteStudy", study=study).text) == study


@pytest.mark.parametrize("rpc", ["WriteStudy", "PrepareCall", "WriteCode"])
@pytest.mark.parametrize(
    "study",
    [
        "",
        "[]",
        "[" * 50_000,
        '{"title": "\\ud800"}',
        {"version": 1},
        {"version": 1, "data": [1], "analysis": 3},
        {"version": 1, "analysis": [{"run": "power_t_test", "n": None}]},
        {"version": 1, "analysis": [{"run": "power_t_test", "n": float("nan")}]},
        {"version": 1, "analysis": [{"run": "power_t_test", "n": 10**400}]},
    ],
    ids=lambda study: str(study)[-30:],
)
def test_what_is_no_study_is_refused(ask, rpc, study):
    with pytest.raises(InvalidArgument):
        ask(rpc, study=study)


def test_a_study_file_with_mistakes_gives_their_lines(ask):
    content = b'version = 1\n[[analysis]]\nrun = "power_t_test"\ndelat = 1\n'
    with pytest.raises(InvalidArgument, match=r"s\.toml:4: .*did you mean `delta`"):
        ask("ReadStudy", file=NamedFile(name="s.toml", content=content))


def test_only_the_examples_can_be_opened(ask):
    with pytest.raises(InvalidArgument, match="no example"):
        ask("OpenExample", name="../../pyproject")


def opened(ask, name):
    example = ask("OpenExample", name=name)
    return json.loads(example.study), {file.name: file.content for file in example.files}


@pytest.mark.parametrize("name", ["cohort", "dose_study", "nodules", "three_scans"])
def test_the_page_gets_the_answers_and_sentences_of_radstat_run(ask, client, name):
    study, files = opened(ask, name)
    sections = radstat.read_study(ROOT / f"examples/studies/{name}.toml").run(client).sections
    for analysis, section in zip(study["analysis"], sections, strict=True):
        prepared = ask("PrepareCall", files, study=study | {"analysis": [analysis]})
        rpc = contract.rpcs()[section.result.info.rpc]
        whole = json.loads(prepared.arguments) | json.loads(prepared.tables)
        request = json_format.ParseDict(whole, rpc.request_class())
        answer = Answer(
            rpc=rpc.name,
            request_json=prepared.arguments,
            response_json=json_format.MessageToJson(
                client.send(rpc, request.SerializeToString(), None)
            ),
            sources=prepared.sources,
        )
        shown = ask("Render", answers=[answer], output="OUTPUT_OVERVIEW")
        said = section.result.sentences()
        assert (shown.sentences.methods, shown.sentences.results) == (said.methods, said.results)
        assert [x.name for x in shown.figures] == list(section.result.figures())
        assert shown.tables
        assert "Rows used" in [fact.name for fact in shown.facts]


def test_a_refusal_names_its_argument(ask):
    study, files = opened(ask, "cohort")
    study["analysis"] = [{"run": "roc", "truth": "malignant", "score": "sizes"}]
    with pytest.raises(InvalidArgument, match="did you mean `size`") as refusal:
        ask("PrepareCall", files, study=study)
    assert refusal.value.field == "score"


def test_render_refuses_json_of_another_message(ask):
    answer = Answer(rpc="Mrmc", response_json='{"colour": 1}')
    with pytest.raises(InvalidArgument, match="response_json"):
        ask("Render", answers=[answer], output="OUTPUT_OVERVIEW")
