"""Publishes the guide for hosts, which is Markdown in docs/guide/, as HTML pages in the page's own look.

The guide is not among the files that index.html lists, so the page neither downloads it nor keeps it for offline use.
"""

import re
import shutil
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from printkit.languages import ENGLISH
from printkit.words.phrasebook import phrasebook
from web.builder.paths import GUIDE_SOURCE, HTML
from web.builder.release import PublishedFile
from web.builder.scripts import bundle


def write_guide(into: Path, published: Mapping[str, PublishedFile], source: Path = GUIDE_SOURCE) -> None:
    """Make the folder `into`, with a page for each Markdown file in `source`, their pictures and their stylesheet.

    `published` is the site's list of files, from which the pages take the page's own stylesheet and logo.
    """
    shutil.copytree(source, into, ignore=shutil.ignore_patterns("*.md"))
    bundle("src/style/guide.css", into / "guide.css")
    markdown = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])
    markdown.core.ruler.push("heading_ids", _add_heading_ids)
    markdown.core.ruler.push("page_links", _link_to_html_pages)
    words = phrasebook(ENGLISH).look_up("page.words")
    for file in source.glob("*.md"):
        text = file.read_text(encoding="utf-8")
        title = text.partition("\n")[0].removeprefix("# ")
        page = HTML.get_template("guide.html").render(
            title=title, body=markdown.render(text), words=words, files=published
        )
        (into / _html_name(file.name)).write_text(page, encoding="utf-8")


def _html_name(markdown_name: str) -> str:
    """Return the file name that a Markdown file is published under. README.md becomes index.html."""
    stem = Path(markdown_name).stem
    return "index.html" if stem == "README" else f"{stem}.html"


def _add_heading_ids(document: StateCore) -> None:
    """Give each heading the id that GitHub gives it, such as "print-the-kit", so that one link works in both places."""
    uses = Counter[str]()
    for index, token in enumerate(document.tokens):
        if token.type == "heading_open":
            heading = _plain_text(document.tokens[index + 1])
            slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            token.attrSet("id", f"{slug}-{uses[slug]}" if uses[slug] else slug)
            uses[slug] += 1


def _plain_text(inline: Token) -> str:
    """Return the words of a parsed line of Markdown, without its formatting."""
    return "".join(child.content for child in inline.children or [])


def _link_to_html_pages(document: StateCore) -> None:
    """Point each link to one of the guide's Markdown files at the HTML page that is made from that file."""
    links = (child for token in document.tokens for child in token.children or [] if child.type == "link_open")
    for link in links:
        address = urlsplit(str(link.attrs["href"]))
        if not address.netloc and address.path.endswith(".md"):
            link.attrSet("href", address._replace(path=_html_name(address.path)).geturl())
