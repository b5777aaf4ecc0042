import json

import pytest

from radstat.cli import main


def printed(capsys):
    out, err = capsys.readouterr()
    return json.loads(out), err


@pytest.fixture
def command(client, patients, tmp_path):
    patients.assign(exact=2 * patients.index, row=patients.index).to_csv(
        tmp_path / "t.csv", index=False
    )
    return ["lm", str(tmp_path / "t.csv"), "--server", client.address, "--formula"]


@pytest.mark.parametrize(
    ("name", "start"), [("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml"), ("a.pdf", b"%PDF")]
)
def test_plot_saves_a_figure_and_prints_the_same_answer(command, tmp_path, capsys, name, start):
    command += ["suv ~ age", "--json"]
    assert main(command) == 0
    plain = printed(capsys)
    assert main([*command, "--plot", str(tmp_path / name), "--figure", "residuals"]) == 0
    assert printed(capsys) == plain
    assert (tmp_path / name).read_bytes().startswith(start)


def test_all_saves_those_that_can_be_drawn_and_names_the_rest(command, tmp_path, capsys):
    assert (
        main([*command, "exact ~ row", "--plot", str(tmp_path / "f.svg"), "--figure", "all"]) == 0
    )
    saved = {path.stem for path in tmp_path.glob("*.svg")}
    assert saved == {"f-fit", "f-coefficients", "f-residuals"}
    assert "qq is left out. The model fits every row exactly" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "said"),
    [("a.jpg", "ends in .png or"), ("no/a.png", "no folder"), ("t.png", "read from that file")],
)
def test_a_bad_file_name_is_refused_before_the_analysis(command, tmp_path, capsys, name, said):
    (tmp_path / "t.png").symlink_to(tmp_path / "t.csv")
    assert main([*command, "suv ~ age", "--plot", str(tmp_path / name)]) == 1
    printed = capsys.readouterr()
    assert said in printed.err
    assert not printed.out


def test_other_mistakes_get_one_line(command, tmp_path, capsys):
    (tmp_path / "taken.svg").mkdir()
    for options, said in (
        (["--figure", "qq"], "--figure needs --plot"),
        (["--plot", str(tmp_path / "a.svg"), "--figure", "partial"], "choose one of fit"),
        (["--plot", str(tmp_path / "taken.svg")], "Cannot write"),
    ):
        assert main([*command, "suv ~ age", *options]) == 1
        [line] = capsys.readouterr().err.splitlines()
        assert said in line
