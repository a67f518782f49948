from dataclasses import dataclass
from datetime import date
from pathlib import Path


class PostError(Exception):
    pass


@dataclass
class Post:
    slug: str
    title: str
    day: date
    body: str


def parse(path):
    header, _, body = path.read_text(encoding="utf-8").partition("\n\n")
    fields = {}
    for line in header.splitlines():
        name, _, value = line.partition(":")
        fields[name.strip().lower()] = value.strip()
    if "title" not in fields:
        raise PostError(f"{path.name}: no title")
    return Post(path.stem, fields["title"], date.fromisoformat(fields["date"]), body)


def load(folder):
    """Every post in the folder, oldest first."""
    posts = [parse(path) for path in Path(folder).glob("*.txt")]
    return sorted(posts, key=lambda post: (post.day, post.slug))
