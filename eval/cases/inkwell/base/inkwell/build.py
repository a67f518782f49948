from pathlib import Path

from . import pages
from .feed import feed
from .posts import load


def build(source, target):
    """Write the site into a new folder."""
    posts = load(source)
    files = {f"{post.slug}.html": pages.post_page(post) for post in posts}
    files["index.html"] = pages.index_page(posts)
    files["feed.json"] = feed(posts)

    Path(target).mkdir(parents=True)
    for name, text in files.items():
        Path(target, name).write_text(text, encoding="utf-8")
