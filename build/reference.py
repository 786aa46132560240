"""For generate.py: docs/api.md, from the signatures, docstrings and comments of the source.

It reads the source and not the objects, so that the page is the same under any Python. A public
name that nothing explains is an error.
"""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PREAMBLE = """\
# The kit's reference

Everything that `common` and `common.testing` export. What is on this page is public, and keeps
working in later releases; every other module and name may change. Start with
[Writing a door](writing-a-door.md).

`build/generate.py` writes this page from the docstrings, and `make lint` checks that it is current.
"""
_SECTIONS = {
    "Declaring and running a door": ("common.door",),
    "The call": ("common.call", "common.clock"),
    "Widgets and art": ("common.screens",),
    "The canvas": ("common.term",),
    "Files and settings": ("common.data", "common.paths"),
    "Text": ("common.text", "common.decoding", "common.dropfile"),
    "Errors": ("common.errors",),
    "common.testing": ("common.testing",),
}
_MADE_BY_THE_KIT = ("Call", "ScriptedLink", "Terminal")  # Their constructors are left out.
_WIDTH = 96


class Source(NamedTuple):
    lines: list[str]
    tree: ast.Module


def reference(root: Path) -> str:
    exports = [*_exports(root, "common"), *_exports(root, "common.testing")]
    page = [_PREAMBLE]
    for heading, prefixes in _SECTIONS.items():
        page.append(f"## {heading}\n")
        for module, name in [export for export in exports if export[0].startswith(prefixes)]:
            exports.remove((module, name))
            page += _entry(root, module, name)
    if exports:
        raise SystemExit(f"the reference has no section for {exports}")
    return "\n".join(page)


@cache
def _source(root: Path, module: str) -> Source:
    path = root.joinpath(*module.split("."))
    text = (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_text("utf-8")
    return Source(text.split("\n"), ast.parse(text))


def _exports(root: Path, package: str) -> list[tuple[str, str]]:
    """Each name with its module, in the order that they are defined there."""
    found = [
        (node.module, alias.name)
        for node in ast.walk(_source(root, package).tree)
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith("common")
        for alias in node.names
    ]
    return sorted(found, key=lambda each: (each[0], _definition(root, *each).lineno))


def _definition(root: Path, module: str, name: str) -> ast.stmt:
    return next(node for node in _source(root, module).tree.body if _name_of(node) == name)


def _name_of(node: ast.stmt) -> str | None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target)
    return ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else None


def _entry(root: Path, module: str, name: str) -> Iterator[str]:
    node = _definition(root, module, name)
    source = _source(root, module)
    yield f"### `{name}`\n"
    if isinstance(node, ast.ClassDef):
        yield from _class(root, module, node)
    elif isinstance(node, ast.FunctionDef):
        yield _code(_signature(name, node))
        yield f"{_required(ast.get_docstring(node), name)}\n"
    else:
        yield _code(ast.unparse(node))
        yield f"{_required(_comment_on(node, source), name)}\n"


def _class(root: Path, module: str, node: ast.ClassDef) -> Iterator[str]:
    bases = ", ".join(ast.unparse(base) for base in node.bases)
    members = _members(root, module, node)
    constructor = members.get("__init__", (None,))[0]
    if isinstance(constructor, ast.FunctionDef) and node.name not in _MADE_BY_THE_KIT:
        yield _code(_signature(node.name, constructor).removesuffix(" -> None"))
    elif bases and node.name not in _MADE_BY_THE_KIT:
        yield _code(f"class {node.name}({bases})")
    yield f"{_required(ast.get_docstring(node), node.name)}\n"
    rows = [row for name, member in members.items() if (row := _row(node, name, *member))]
    if "Enum" in bases and not any(about for _, about in rows):
        yield ", ".join(f"`{text.partition(' ')[0]}`" for text, _ in rows) + ".\n"
    elif rows:
        cells = [(text.replace("|", "\\|"), about.replace("|", "\\|")) for text, about in rows]
        table = [f"| `{text}` | {about} |" for text, about in cells]
        yield "\n".join(["| Member | Meaning |", "|---|---|", *table, ""])


def _members(root: Path, module: str, node: ast.ClassDef) -> dict[str, tuple[ast.stmt, Source]]:
    """With those of a base class that is the kit's, but has no entry of its own."""
    source = _source(root, module)
    members: dict[str, tuple[ast.stmt, Source]] = {}
    for base in map(ast.unparse, node.bases):
        if base == "SavedFile":
            inherited = _definition(root, "common.data.saved_file", base)
            assert isinstance(inherited, ast.ClassDef)
            members |= _members(root, "common.data.saved_file", inherited)
    for member in node.body:
        if name := _name_of(member):
            is_explained = isinstance(member, ast.FunctionDef) and ast.get_docstring(member)
            if name not in members or is_explained or name == "__init__":
                members[name] = (member, source)
    if node.name == "Switch":
        setting = _definition(root, module, "Setting")
        assert isinstance(setting, ast.ClassDef)
        members["__init__"] = _members(root, module, setting)["__init__"]
    return members


def _row(owner: ast.ClassDef, name: str, node: ast.stmt, source: Source) -> tuple[str, str] | None:
    if name.startswith("_"):
        return None
    if not isinstance(node, ast.FunctionDef):
        return _field(node), _comment_on(node, source)
    about = " ".join((ast.get_docstring(node) or "").split())
    if not about and (owner.bases or owner.name in _MADE_BY_THE_KIT[1:]):
        return None  # Its base class explains it, or it is the test kit's own business.
    is_property = any("property" in ast.unparse(each) for each in node.decorator_list)
    text = f"{name}: {_returns(node)}" if is_property else _signature(name, node, wrapped=False)
    return text, _required(about, f"{owner.name}.{name}")


def _signature(name: str, node: ast.FunctionDef, *, wrapped: bool = True) -> str:
    arguments = node.args
    positional = [_parameter(each) for each in arguments.args]
    for at, default in enumerate(arguments.defaults, len(positional) - len(arguments.defaults)):
        positional[at] += f" = {ast.unparse(default)}"
    parts = [part for part in positional if part != "self"]
    if arguments.kwonlyargs:
        parts.append("*")
    for each, value in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        parts.append(_parameter(each) + (f" = {ast.unparse(value)}" if value else ""))
    if arguments.kwarg:
        parts.append(f"**{_parameter(arguments.kwarg)}")
    line = f"{name}({', '.join(parts)}) -> {_returns(node)}"
    if len(line) <= _WIDTH or not wrapped:
        return line
    return "\n".join([f"{name}(", *(f"    {part}," for part in parts), f") -> {_returns(node)}"])


def _parameter(node: ast.arg) -> str:
    return f"{node.arg}: {_type(node.annotation)}" if node.annotation else node.arg


def _returns(node: ast.FunctionDef) -> str:
    returns = _type(node.returns)
    if any(ast.unparse(each) == "contextmanager" for each in node.decorator_list):
        return returns.replace("Iterator", "ContextManager", 1)
    return returns


def _type(node: ast.expr | None) -> str:
    return ast.unparse(node).replace("'", "") if node else "None"


def _comment_on(node: ast.stmt, source: Source) -> str:
    """The one after it, or else those on the lines just above."""
    assert node.end_lineno
    after = source.lines[node.end_lineno - 1].encode()[node.end_col_offset :].decode()
    words = after.strip().removeprefix("#").split()
    above = node.lineno - 2
    while not after.strip() and source.lines[above].strip().startswith("#"):
        words[:0] = source.lines[above].strip().removeprefix("#").split()
        above -= 1
    return " ".join(words)


def _required(about: str | None, name: str) -> str:
    if not about:
        raise SystemExit(f"{name} is public, and so needs a docstring or a comment")
    return about


def _code(text: str) -> str:
    return f"```python\n{text}\n```\n"


def _field(node: ast.stmt) -> str:
    if not isinstance(node, ast.AnnAssign):
        return ast.unparse(node)
    default = f" = {ast.unparse(node.value)}" if node.value else ""
    return f"{ast.unparse(node.target)}: {_type(node.annotation)}{default}"
