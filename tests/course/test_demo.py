import pytest

from exactodds.cli import main


@pytest.mark.kernel
def test_the_demo_ends_with_grades(tmp_path, capsys):
    assert main(["course", "demo", str(tmp_path / "demo")]) == 0
    assert "[1/5] 0101: 20/20, ok\n[2/5] 0102: 11/20, ok" in capsys.readouterr().out
    rows = (tmp_path / "demo" / "grades.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row.split(",")[3] for row in rows] == ["set1", "20", "11", "0", "17", "0"]
