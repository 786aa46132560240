"""Writing HTML. Any string is text, and is escaped, unless it is `Html`."""

from collections.abc import Iterable, Sequence
from html import escape

from common import clean
from doors.host.web.responses import HTML, Page

_VOID = ("input", "link", "meta")


class Html(str):
    """Markup that we have made."""


def joined(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(clean(part)) for part in parts))


def tag(name: str, /, *content: str, **attributes: str) -> Html:
    """An attribute is written as `class_` or `aria_label`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(clean(value))}"'
        for key, value in attributes.items()
    )
    closing = "" if name in _VOID else f"</{name}>"
    return Html(f"<{name}{written}>{joined(content)}{closing}")


def table(
    label: str, headings: Sequence[str], rows: Iterable[Sequence[str]], figures: Sequence[int] = ()
) -> Html:
    """`figures` are the columns to set to the right. A wide one scrolls, by the keys too."""

    def row(name: str, cells: Sequence[str], **attributes: str) -> Html:
        kinds = ("figure" if at in figures else "words" for at in range(len(cells)))
        return tag("tr", *(tag(name, cell, class_=next(kinds), **attributes) for cell in cells))

    head = tag("thead", row("th", headings, scope="col"))
    body = tag("tbody", *(row("td", cells) for cells in rows))
    whole = tag("table", head, body, aria_label=label)
    return tag("div", whole, class_="table", tabindex="0", role="group", aria_label=label)


def document(title: str, *body: str, script: str = "") -> Page:
    """Its links are relative, so that it works under a proxy's sub-path."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width,initial-scale=1"),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),
        tag("link", rel="stylesheet", href="tables.css"),
        tag("script", type="module", src=script) if script else "",
    )
    page = tag("html", head, tag("body", *body), lang="en")
    return Page(HTML, f"<!DOCTYPE html>\n{page}\n".encode(errors="replace"))
