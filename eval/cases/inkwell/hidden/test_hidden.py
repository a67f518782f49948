import json

import pytest

from inkwell.build import build
from inkwell.posts import PostError


@pytest.fixture
def site(tmp_path):
    def run(**headers):
        for slug, header in headers.items():
            (tmp_path / f"{slug}.txt").write_text(f"{header}\n\nText.")
        build(tmp_path, tmp_path / "public")
        return {path.name: path.read_text() for path in (tmp_path / "public").iterdir()}

    return run


def test_hides_drafts(site):
    files = site(
        secret="title: A\ndate: 2026-01-01\ndraft: true",
        done="title: B\ndate: 2026-01-02\ndraft: false",
        plain="title: C\ndate: 2026-01-03",
    )
    assert set(files) == {"done.html", "plain.html", "index.html", "feed.json"}
    assert "secret" not in "".join(files.values())


def test_limits_the_feed(site):
    files = site(**{f"p{day}": f"title: T\ndate: 2026-01-{day:02}" for day in range(1, 26)})
    assert [item["id"] for item in json.loads(files["feed.json"])["items"]] == [f"p{day}" for day in range(25, 5, -1)]


def test_escapes_titles(site):
    assert "&lt;b&gt; &amp; co" in site(one="title: <b> & co\ndate: 2026-01-01")["index.html"]


def test_names_the_undated_file(site):
    with pytest.raises(PostError, match="undated.txt"):
        site(undated="title: T")
