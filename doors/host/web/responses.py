"""HTTP responses, and the headers that every one of ours has."""

from email.utils import formatdate
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

HTML = "text/html; charset=utf-8"
METHODS = ("GET", "HEAD")
_FOLDER = Path(__file__).parents[2] / "assets" / "web"
_TYPES = {
    ".html": HTML,
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Page(NamedTuple):
    content_type: str
    body: bytes


def files() -> dict[str, Page]:
    """By path. No file's name is ever made from a request."""
    table = {
        f"/{path.name}": Page(_TYPES[path.suffix], path.read_bytes())
        for path in _FOLDER.glob("*")
        if path.suffix in _TYPES
    }
    if "/index.html" in table:
        table["/"] = table["/index.html"]
    return table


def in_words(words: str) -> Page:
    return Page("text/plain; charset=utf-8", f"{words}\n".encode())


def public(request: Request, page: Page) -> Response:
    """A browser may keep it, but must ask each time whether it has changed."""
    tag = f'"{sha256(page.body).hexdigest()[:20]}"'
    headers = {"Cache-Control": "no-cache", "ETag": tag}
    is_kept = any(tag in value for value in request.headers.get_all("If-None-Match"))
    return _response(request, HTTPStatus.NOT_MODIFIED if is_kept else HTTPStatus.OK, page, headers)


def private(request: Request, page: Page) -> Response:
    return _response(request, HTTPStatus.OK, page, {"Cache-Control": "no-store"})


def refusal(request: Request, status: HTTPStatus, words: str) -> Response:
    headers = {"Cache-Control": "no-store", "Allow": ", ".join(METHODS)}
    return _response(request, status, in_words(words), headers)


def failure(request: Request) -> Response:
    words = "This page can't be made just now. The host's log says why."
    return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, words)


def _response(request: Request, status: HTTPStatus, page: Page, more: dict[str, str]) -> Response:
    headers = Headers(
        {
            "Date": formatdate(usegmt=True),
            "Connection": "close",
            "Content-Type": page.content_type,
            "Content-Length": str(len(page.body)),
            "Content-Security-Policy": _POLICY,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            **more,
        }
    )
    has_body = request.method != "HEAD" and status != HTTPStatus.NOT_MODIFIED
    return Response(status.value, status.phrase, headers, page.body if has_body else b"")
