import json


def feed(posts):
    items = [{"id": post.slug, "title": post.title, "date": str(post.day)} for post in posts]
    return json.dumps({"items": items[::-1]}, indent=2)
