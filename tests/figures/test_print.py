"""Figures are fit to print, whatever the labels and the user's matplotlib settings."""

import io
import subprocess
import sys
from xml.etree import ElementTree

import matplotlib
import pytest
from PIL import Image

from examples import gallery
from radstat import contract
from radstat_server.presentation import rounding
from radstat_server.presentation.figures.captions import CAPTIONS
from radstat_server.presentation.figures.catalogue import CATALOGUE
from radstat_server.presentation.figures.forest import Line
from tests.figures.drawn import crowded, legend, parts, words

LONG = "DUAL-ENERGY CT WITH {} RECONSTRUCTION AT A VERY LOW DOSE, READ ON A CALIBRATED DISPLAY " * 2


def saved(figure, kind):
    file = io.BytesIO()
    figure.savefig(file, format=kind)
    return file.getvalue()


def test_the_catalogue_names_real_arguments_and_functions():
    for name, entries in CATALOGUE.items():
        arguments = {argument.name for argument in contract.rpcs()[name].arguments}
        assert all(set(entry.needs) <= arguments and entry.painter() for entry in entries)
        assert len({entry.name for entry in entries}) == len(entries)
    assert set(CAPTIONS) == {entry.function for own in CATALOGUE.values() for entry in own}


def test_no_words_collide_in_the_gallery(client):
    for name, analyse in gallery.analyses(client).items():
        result = analyse()
        assert not any("{" in caption for caption in result.figures().values())
        for shown in gallery.SHOWN[name]:
            assert crowded(result.plot(shown)) == [], (name, shown)
            assert (gallery.ROOT / f"docs/figures/{name}-{shown}.png").exists()


def test_long_labels_fit_and_stay_distinct(client, reads, patients):
    reads["modality"] = [LONG.format("FIRST", name) for name in reads["modality"]]
    reads["reader"] += " Åström-Wiśniewska (Ψυχικό)"
    result = client.mrmc(reads)
    for name in result.figures():
        assert crowded(result.plot(name)) == [], name
    assert len(set(legend(result.plot("reader_roc")))) == 2
    patients[LONG] = patients["suv"] * 1e5 + 1e7
    assert crowded(client.cor_test(patients, x=LONG, y=LONG).plot()) == []
    patients["arm"] = [LONG.format("FIRST", "SECOND") + name for name in patients["arm"]]
    figure = client.coxph(patients, formula="Surv(months, event) ~ arm").plot()
    assert crowded(figure) == []
    assert "surgery" in "".join(words(figure))
    assert "ablation" not in "".join(words(figure))
    assert crowded(client.survfit(patients, formula="Surv(months, event) ~ arm").plot()) == []


def test_equal_leverages_do_not_stretch_their_rounding_error(client, patients):
    result = client.lm(patients.assign(third=patients.index % 3), formula="suv ~ factor(third)")
    assert crowded(result.plot("influence")) == []


def test_users_text_stays_text(client, reads):
    names = {"unaided": r"_a $\oops$", "with_ai": "--><script>&\x1b{confidence}"}
    figure = client.mrmc(reads.replace({"modality": names})).plot("reader_roc")
    assert set(legend(figure)) == {r"_a $\oops$", r"--><script>&\x1b{confidence}"}
    tags = {element.tag for element in ElementTree.fromstring(saved(figure, "svg")).iter()}
    assert not any("script" in tag for tag in tags)


def test_files_are_fit_for_a_journal_and_the_users_settings_are_left_alone(client, reads):
    own = {"text.usetex": True, "pdf.fonttype": 3, "savefig.dpi": 50, "font.size": 30}
    with matplotlib.rc_context(own):
        before = dict(matplotlib.rcParams.copy())
        figure = client.mrmc(reads).plot()
        picture, pdf = Image.open(io.BytesIO(saved(figure, "png"))), saved(figure, "pdf")
        assert dict(matplotlib.rcParams.copy()) == before
    assert picture.width == round(85 / 25.4 * 600 - 0.5)
    assert b"/FontFile2" in pdf
    assert b"/Type3" not in pdf
    assert figure._repr_png_()[0].startswith(b"\x89PNG")


def test_many_points_are_all_drawn_in_a_small_file(client):
    figure = client.bland_altman(gallery.cohort(20_000), x="size_mr", y="size_ct").plot()
    assert len(parts(figure, "points")[0].get_xdata()) == 20_000
    assert "Mean of size_mr and size_ct" in words(figure)
    assert len(saved(figure, "svg")) < 1_000_000


def test_matplotlib_is_loaded_only_to_draw_and_pyplot_never(client):
    script = f"""
import sys, radstat
result = radstat.connect({client.address!r}).post_test_probability(pretest=0.1, lr_positive=3)
assert result.figures() and "matplotlib" not in sys.modules
result.plot()
assert not {{"matplotlib.pyplot", "scipy"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


@pytest.mark.parametrize(
    ("numbers", "shown"),
    [
        ((1.5, 0.8, 2.751), "1.50 (0.80, 2.75)"),
        ((1.0012, 1.0003, 1.0021), "1.0012 (1.0003, 1.0021)"),
        ((0.3, -0.0004, 0.6), "0.300 (-0.00040, 0.600)"),
        ((0.3, -0.00005, 0.6), "0.300 (-0.000050, 0.600)"),
        ((-1e-16, -0.5, 0.5), "0.000 (-0.500, 0.500)"),
        ((2e-8, 1e-8, 3.333e-8), "2.00e-08 (1.00e-08, 3.33e-08)"),
        ((4.0, None, float("inf")), "4.00 (NA, unbounded)"),
        ((4.0, None, None), "4.00"),
    ],
)
def test_intervals_in_words(numbers, shown):
    assert rounding.with_limits(Line("", *numbers)).replace(rounding.MINUS, "-") == shown


@pytest.mark.parametrize(
    ("formula", "time"),
    [
        ("Surv(months, died) ~ arm", "months"),
        ("Surv(entry, exit, died) ~ 1", "exit"),
        ('Surv(`Time (days), total`, cause %in% c("a", "b")) ~ 1', "Time (days), total"),
        ('Surv(event = cause == "a", time = days / 7, type = "right") ~ x', "days (7 units)"),
    ],
)
def test_the_time_axis_is_named_from_the_formula(client, formula, time):
    times = dict.fromkeys(("months", "exit", "days", "Time (days), total"), (2, 3, 5, 8))
    table = {"entry": [1] * 4, "died": [1, 0, 1, 1], "cause": list("abca"), **times}
    figure = client.survfit(table | {"arm": [1] * 4, "x": [1] * 4}, formula=formula).plot()
    assert figure.axes[0].get_xlabel() == time
