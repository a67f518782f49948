from inkwell.build import build


def test_writes_a_page_for_each_post(tmp_path):
    (tmp_path / "hello.txt").write_text("title: Hello\ndate: 2026-01-05\n\nFirst post.")
    build(tmp_path, tmp_path / "public")
    assert "<p>First post.</p>" in (tmp_path / "public/hello.html").read_text()
