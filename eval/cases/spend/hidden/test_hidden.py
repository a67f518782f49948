from pathlib import Path

import pytest

from spend.cli import main

CSV = "date,category,amount\n2026-03-01,food,9\n2026-03-31,rent,700\n2025-03-10,food,20\n2026-04-01,bus,80\n"


@pytest.fixture
def report(tmp_path, capsys):
    file = tmp_path / "expenses.csv"
    file.write_text(CSV)

    def run(*flags):
        assert main(["report", str(file), *flags]) == 0
        return [tuple(line.split()) for line in capsys.readouterr().out.splitlines()]

    return run


def test_filters(report):
    rows = {row for row in report("--month", "2026-03") if row[0] != "total"}
    assert rows == {("food", "9.00"), ("rent", "700.00")}


def test_refuses_bad_months(report):
    report("--month", "2026-12")
    for month in ["2026-13", "2026-00", "march"]:
        with pytest.raises(SystemExit) as stop:
            report("--month", month)
        assert stop.value.code == 2


def test_sorts(report):
    assert [name for name, _ in report()[:3]] == ["rent", "bus", "food"]


def test_totals(report):
    assert report()[-1] == ("total", "809.00")


def test_documents():
    assert "--month" in Path(__file__).with_name("README.md").read_text()
