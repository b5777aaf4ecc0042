import dataclasses
import json

import pytest

import radstat
from radstat.cli import main

STUDY = """\
id,Age,site,grade,size in mm,day
99,50,A,poor,1.5,2024-01-05
2,99.0,B,good,<5,2024-02-05
3,70,"C, east",fair,3,2023-12-05
4,,A,-,4,2024-03-05
"""
SCALE = {"order": {"grade": ["poor", "fair", "good"]}, "missing": {"grade": "-"}}


def test_missing_codes(read):
    table = read(STUDY, missing={"age": 99, "*": ["<5"]})
    assert (list(table.id), table.Age.count(), table["size in mm"].sum()) == ([99, 2, 3, 4], 2, 8.5)
    assert "'Age' has 1 missing value coded as '99.0'" in table.attrs["notes"][0]
    assert list(read("id\n009\n9\n08", missing=9).id.fillna("")) == ["009", "", "08"]


def test_a_general_missing_code_spares_identifiers(read):
    content = "case,rating\n7,9\n8,1\n9,2\n-1,3"
    table = read(content, missing=[9, -1])
    assert (list(table.case[:3]), table.case.count(), table.rating.count()) == ([7, 8, 9], 3, 3)
    assert "'case' keeps '9' as an ID" in table.attrs["notes"][0]
    assert read(content, missing={"case": 9}).case.isna()[2]
    assert read(content, missing={"rating": 99}).attrs["notes"] == [
        "Column 'rating' has no '99' (`missing`)."
    ]


def test_declared_numbers(read):
    content = "age;size;share\n05;1,5 mm;5%\n12;2mm;\n"
    assert "'05' looks like an ID" in read(content).attrs["notes"][0]
    table = read(content, numbers=["age", "size", "share"]).fillna(0)
    assert table.to_numpy().tolist() == [[5, 1.5, 5], [12, 2, 0]]
    for odd in ("3 cm", "3"):
        with pytest.raises(radstat.InvalidArgument, match=rf"'{odd}' \(row 4\)"):
            read(f"{content}7;{odd};1%", numbers="size")


def test_measurements_with_units_are_not_categories(read, client):
    content = "size,arm,y\n" + "".join(f"{k} mm,{k % 2}0 mg,{k % 5}\n" for k in range(12))
    with pytest.raises(radstat.InvalidArgument, match=r"'0 mm' \(row 2\).*`numbers`"):
        client.describe(read(content), columns=["size"])
    assert len(client.lm(read(content, numbers="size"), formula="y ~ size + arm").coefficients) == 3


def test_a_declared_scale(read):
    grade = read(STUDY, **SCALE).grade
    assert (grade.cat.ordered, list(grade.cat.codes)) == (True, [0, 2, 1, -1])
    assert list(read("x\n3\n1", order={"x": [3, 2, 1]}).x.cat.codes) == [0, 2]


def test_factors_are_as_written(read):
    assert list(read("x\n10\n2.0\n2\nb", factors="X").x.cat.categories) == ["2", "2.0", "10", "b"]


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ("age>=70", [2, 3]),
        ("age != 50", [2, 3]),
        ("age = NA", [4]),
        ("age != NA", [99, 2, 3]),
        ("site == 'A'", [99, 4]),
        ('site in B, "C, east"', [2, 3]),
        ("site not in A, B", [3]),
        ("grade > poor", [2, 3]),
        ("size in mm != <5", [99, 3, 4]),
        ("day < 2024-02-05", [99, 3]),
        (["site = A", "age < 60"], [99]),
    ],
)
def test_row_filter(read, where, ids):
    assert list(read(STUDY, where=where, **SCALE).id) == ids


def test_the_filter_says_what_it_left_out(read):
    table = read(STUDY, where=["age < 80", "site = A"])
    assert table.attrs["notes"] == [
        "Left out 2 of 4 rows by 'age < 80', 1 of them because 'Age' is missing.",
        "Left out 1 of 2 rows by 'site = A'.",
    ]
    assert list(table["size in mm"]) == [1.5]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"where": "print(1)"}, "like 'age >= 50'"),
        ({"where": "age > 1 + 1"}, "plain number"),
        ({"where": "age > 1 and age < 60"}, "plain number"),
        ({"where": "age != 1,200"}, "plain number"),
        ({"missing": "9,99"}, "each code by itself"),
        ({"numbers": "size in mm"}, r"'<5' \(row 3\)"),
        ({"numbers": "age", "factors": "age"}, "choose one"),
        ({"where": "site != a"}, "has no 'a'"),
        ({"where": "grade > poor"}, "`order`"),
        ({"where": "size in mm > 2"}, "holds '<5'"),
        ({"where": "age > 100"}, "No row is left"),
        ({"date_order": "dym"}, "must be 'dmy'"),
        ({"where": "sex = F"}, "no column 'sex'"),
        ({"order": {"grade": ["poor", "fair", "good"]}}, r"'-' \(row 5\)"),
        ({"order": {"grade": ["poor", "poor"]}}, "repeats"),
        ({"order": {"grade": []}}, "no order of its own"),
        ({"missing": {"sex": [9]}}, "no column 'sex'"),
        ({"wide": "{reader}"}, "list the columns to stack"),
        ({"wide": "R{reader}"}, "does not fit"),
    ],
)
def test_a_wrong_option(read, options, words):
    with pytest.raises(radstat.InvalidArgument, match=words):
        read(STUDY, **options)


def test_wide_sheets(read, workbook, client, reads):
    expected = client.mrmc(reads).differences
    readers = reads.pivot(index=["case", "truth", "modality"], columns="reader", values="rating")
    assert client.mrmc(read(readers.to_csv(), wide=list(readers))).differences == expected

    both = reads.pivot(index=["case", "truth"], columns=["modality", "reader"], values="rating")
    joined = both.set_axis(map("_".join, both.columns), axis="columns").assign(age_years=50)
    with pytest.raises(radstat.InvalidArgument, match="also fits 'age_years'"):
        read(joined.to_csv(), wide="{modality}_{reader}")
    with pytest.raises(radstat.InvalidArgument, match="pair 'unaided', 'with_ai' with"):
        read(joined.to_csv(), wide=joined.columns[:-1].tolist())
    assert read(joined.to_csv(), wide=["{reader}", *joined.columns[:-1]]).reader.nunique() == 8
    table = read(joined.to_csv(), wide=["{modality}_{reader}", *joined.columns[:-1]])
    assert client.mrmc(table).differences == expected

    rows = [["case", "truth", *both.columns.get_level_values(k)] for k in (0, 1)]
    rows += both.reset_index().to_numpy().tolist()
    path = workbook(reads=rows, merged=["A1:A2", "B1:B2", "C1:F1", "G1:J1"])
    assert client.mrmc(radstat.read_table(path, wide="{modality} {reader}")).differences == expected


def test_names_in_another_case(read, client, reads):
    table = read(reads.rename(columns=lambda name: f" {name.upper()} ").assign(Log=1).to_csv())
    formula = "score ~ log(rating) + `modality`"
    ours, clean = (client.lm(t, formula=formula, newdata=t[:2]) for t in (table, reads))
    assert ours.info.r_call.endswith(clean.info.r_call)
    assert dataclasses.replace(ours, info=clean.info) == clean
    by_score = [client.mrmc(t, rating="score").differences for t in (table, reads)]
    assert by_score[0] == by_score[1]
    with pytest.raises(radstat.InvalidArgument, match="no column 'Score'"):
        client.mrmc(table.assign(score=1), rating="Score")


def test_look_alikes(read, client):
    content = "sex,ill,x\nMale,Yes,1\nmale,yes,2\nFemale,No,4\nFemale,No,3"
    table = read(content)
    assert list(table.ill) == ["Yes", "Yes", "No", "No"]
    with pytest.raises(radstat.InvalidArgument, match=r"'Male' \(row 2\) and 'male' \(row 3\)"):
        client.lm(table, formula="x ~ sex")
    table["sex"] = table.sex.str.lower()
    assert len(client.lm(table, formula="x ~ sex").coefficients) == 2
    assert len(client.lm(read(content, factors="sex"), formula="x ~ sex").coefficients) == 3


@pytest.mark.parametrize("stray", ["<5", "n/a", "#DIV/0!", "(0.5)"])
@pytest.mark.parametrize(
    ("analysis", "arguments"),
    [
        ("describe", {"columns": ["x"]}),
        ("lm", {"formula": "y ~ x"}),
        ("t_test", {"formula": "x ~ event"}),
        ("kruskal_test", {"formula": "y ~ x"}),
        ("chisq_test", {"x": "x", "y": "event"}),
        ("multinom", {"formula": "x ~ y"}),
        ("survfit", {"formula": "Surv(y, event) ~ x"}),
        ("cuminc", {"time": "y", "by": "x"}),
        ("fleiss_kappa", {"columns": ["x", "event"]}),
    ],
)
def test_a_stray_never_makes_a_factor(client, analysis, arguments, stray):
    table = {"x": ["5", "6", "7", stray] * 3, "y": range(1, 13), "event": [0, 1, 1] * 4}
    with pytest.raises(radstat.InvalidArgument) as refusal:
        getattr(client, analysis)(table, **arguments)
    assert repr(stray) in str(refusal.value)


@pytest.mark.parametrize("form", ["({}.5)", "{}.5-", "about {}"])
def test_numbers_outnumbered_by_strays_are_no_factor(read, client, form):
    cells = [f"{k}.5" for k in range(12)] + [form.format(k) for k in range(20)]
    table = read("x,y\n" + "".join(f"{cell},{k}\n" for k, cell in enumerate(cells * 2)))
    assert "Column 'x' is text" in table.attrs["notes"][0]
    with pytest.raises(radstat.InvalidArgument, match="looks like measurements"):
        client.lm(table, formula="y ~ x")


def test_categories_on_purpose(read, client):
    content = "lesions,y\n1,1\n2,2\n>2,4"
    assert client.describe(read(content), columns=["y"]).summaries[0].n == 3
    declared = client.describe(read(content, factors="lesions"), columns=["lesions"])
    asked = client.describe(read(content), columns=["lesions"], categorical=["lesions"])
    assert len(declared.categories) == len(asked.categories) == 3


def test_the_command_line(tmp_path, capsys, client):
    (path := tmp_path / "study.csv").write_text("Title\n" + STUDY)
    options = ["--missing", "-", "age=99", "--order", "grade", "poor", "fair", "good"]
    assert main(["inspect", str(path), *options, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    kinds = [column["type"] for column in found["columns"]]
    assert kinds == ["number", "number", "text", "scale", "text", "date"]
    assert [column["missing"] for column in found["columns"]] == [0, 2, 0, 1, 0, 0]
    assert main(["inspect", str(path)]) == 0
    assert "'<5' (row 4); correct that, or list it in --missing" in capsys.readouterr().out

    (new := tmp_path / "new.csv").write_text("GRADE\ngood\n")
    model = ["--formula", "id ~ grade", "--newdata", str(new), "--server", client.address]
    assert main(["lm", str(path), *options, *model, "--where", "id != 4"]) == 0
    assert "study.csv: Left out 1 of 4 rows by 'id != 4'." in capsys.readouterr().err


def test_a_wide_sheet_is_pointed_to_its_option(tmp_path, capsys, client, reads):
    wide = reads.pivot(index=["case", "truth", "modality"], columns="reader", values="rating")
    wide.to_csv(path := tmp_path / "wide.csv")
    command = ["mrmc", str(path), "--server", client.address]
    assert main(command) == 1
    assert "list those in --wide" in capsys.readouterr().err
    assert main([*command, "--wide", *wide.columns]) == 0


def test_a_scale_of_words_is_pointed_to_its_option(tmp_path, capsys, client, reads):
    reads.assign(rating="grade " + reads.rating.astype(str)).to_csv(path := tmp_path / "words.csv")
    assert main(["mrmc", str(path), "--server", client.address]) == 1
    assert "an ordered factor (--order)" in capsys.readouterr().err
