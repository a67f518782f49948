from html import escape


def post_page(post):
    paragraphs = "".join(f"<p>{escape(text)}</p>" for text in post.body.split("\n\n"))
    return f"<h1>{escape(post.title)}</h1><time>{post.day}</time>{paragraphs}"


def index_page(posts):
    items = "".join(f'<li><a href="{post.slug}.html">{post.title}</a></li>' for post in reversed(posts))
    return f"<ul>{items}</ul>"
