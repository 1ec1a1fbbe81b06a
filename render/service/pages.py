"""The pages for people: the playground with its runtime, and the description of the routes."""

import threading
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

from core.scene.themes import THEMES
from render.page import assets
from render.playground import document, runtime
from render.playground.lesson import Lesson

_STYLE = """
body { max-width: 60rem; margin: auto; padding: 1rem }
h1, p, table { margin-bottom: 0.8rem }
summary { padding: 0.5rem 0; cursor: pointer }
td { padding: 0.2rem 1rem 0.2rem 0; border-top: 1px solid var(--line); vertical-align: top }
td:first-child { font-family: monospace; white-space: nowrap }
"""

_making = threading.Lock()
"""A class asks all at once. One thread makes the page, in each language in turn."""
_home, _parts = cache(document.home_page), cache(lambda: runtime.parts(Lesson()))


def home() -> bytes:
    with _making:
        return _home(runtime.is_installed()).encode()


def runtime_part(name: str) -> bytes:
    with _making:
        return _parts()[name]


def docs(openapi: dict[str, Any]) -> str:
    """FastAPI's own page loads its scripts from the internet, and is blank without."""
    info, style = openapi["info"], assets.style(THEMES["light"], _STYLE)
    routes = (
        f"<details><summary><code>{method.upper()} {path}</code> "
        f"{escape(route.get('description') or route['summary'])}</summary>"
        f"<table>{''.join(_rows(route))}</table></details>"
        for path, methods in openapi["paths"].items()
        for method, route in methods.items()
    )
    return (
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{info['title']}</title><style>{style}</style><h1>{info['title']}</h1>"
        f'<p>{info["summary"]} For programs, there is <a href="openapi.json">openapi.json</a>.</p>'
        f"{''.join(routes)}</html>"
    )


def _rows(route: dict[str, Any]) -> Iterator[str]:
    """Its parameters, and then its answers."""
    rows = [
        (p["name"], ", ".join(p["schema"].get("enum", [p["schema"]["type"]])), p["description"])
        for p in route.get("parameters", ())
    ]
    rows += [(status, "status", each["description"]) for status, each in route["responses"].items()]
    for row in rows:
        yield f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>"
