"""The playground's HTML: one file that holds everything, or the service's home page."""

import base64
import json
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any
from urllib.parse import urlencode

from core import bundled, language, puzzles
from core.errors import MazescopeError
from core.language import Wording, _
from core.option import Option
from core.scene.themes import THEMES
from core.search.options import SearchOptions
from core.search.strategies import STRATEGIES
from core.solvers.forms.table import FORMS
from core.solvers.tasks import ALGORITHMS, EXERCISES
from render.options import PictureOptions
from render.page import assets
from render.playground import play, query, runtime, wording
from render.playground.lesson import Lesson, course_lessons

_MODULES = ("common", "address", "engine", "drawing", "stage", "results", "coding", "main")
"""Each imports only those before it."""
_LOOKS = [*Wording.offered("terms"), *PictureOptions.offered("show", "theme", "title", "steps")]


def whole_file(lesson: Lesson) -> str:
    return _page(lesson, runtime.parts(lesson), served=False)


def home_page(has_runtime: bool) -> str:
    """It fetches the parts of the runtime. Without them, it has no editor."""
    return _page(Lesson(), dict.fromkeys(runtime.PARTS if has_runtime else (), b""), served=True)


def _page(lesson: Lesson, parts: Mapping[str, bytes], served: bool) -> str:
    script, editor = assets.script(_MODULES, __package__), runtime.editor() if parts else ""
    # The player's frame and the worker inherit this, so students' code reaches no other host.
    policy = f"{assets.policy(script, editor, assets.script())} data: 'wasm-unsafe-eval'"
    maze = next(iter(lesson.mazes), None) or _loaded_by(lesson.starter or "") or bundled.DEFAULT
    first = urlencode([("maze", maze), *lesson.settings])
    languages = {}
    for lang in language.LANGUAGES:
        with language.using(Wording(lang)):
            languages[language.code()] = _in_language(lesson, first)
    config = {
        "served": served,
        "worker": assets.asset("worker.js", __package__) if parts else "",
        "playerStyle": assets.asset("player.css", __package__),
        "key": json.dumps([lesson.name, lesson.title, [task.name for task in lesson.tasks]]),
        "tasks": [task.name for task in lesson.tasks],
        "lessons": (lessons := course_lessons()),
        "mazes": {name: _loaded_by(code) for name, code in lessons.items()},
        "first": first,
        "languages": languages,
        "told": lesson.lang,
        "usual": language.code(),
    }
    return assets.filled(
        "page.html",
        __package__,
        language=language.code(),
        title=escape(lesson.title or "Mazescope"),
        policy=f"{policy}; worker-src data:" + ("; connect-src 'self'" if served else ""),
        style=assets.style(THEMES["light"], assets.asset("page.css", __package__)),
        config=json.dumps(config).replace("<", r"\u003c"),
        licences=escape(runtime.licences() if parts else ""),
        editor=editor,
        script=script,
        parts="\n".join(
            f'<script type="application/gzip" data-part="{name}">'
            f"{base64.b64encode(data).decode()}</script>"
            for name, data in parts.items()
        ),
    )


def _loaded_by(code: str) -> str | None:
    """The bundled maze that a program of either course opens."""
    loading = re.search(r"""(?:Laby\.load|load_maze)\(\s*["'](.+?)["']""", code)
    return file.stem if loading and (file := bundled.find(loading[1])) else None


def _in_language(lesson: Lesson, first: str) -> dict[str, Any]:
    """A `Language` of common.js. It has the first search, which plays while Python starts."""
    captions, ours = dict.fromkeys(lesson.mazes, ""), bundled.captions() | puzzles.captions()
    captions |= {name: _(text) for name, text in ours.items() if name not in captions}
    body = assets.filled(
        "body.html",
        __package__,
        title=escape(lesson.title or "Mazescope"),
        task=escape(lesson.text.strip()),
        mazes="".join(
            f'<option value="{escape(name)}" data-about="{escape(about)}">{escape(name)}</option>'
            for name, about in captions.items()
        ),
        common=_strategies(name for name in STRATEGIES if name in ALGORITHMS),
        others=_strategies(name for name in STRATEGIES if name not in ALGORITHMS),
        rule_fields=_fields(SearchOptions.offered()),
        reading_fields=_fields(query.READING),
        look_fields=_fields(_LOOKS),
        forms=_options(FORMS),
        exercises=_options(EXERCISES),
    )
    if "refusal" in (shown := play.play(query.Query.of(first, b"", play.PARAMETERS), lesson)):
        raise MazescopeError(shown["refusal"])
    return {
        "body": body,
        "words": wording.for_scripts(),
        "starter": lesson.starter or ("" if lesson.tasks else wording.starter()),
        "first": shown,
    }


def _strategies(names: Iterable[str]) -> str:
    return "".join(
        f'<button data-strategy="{name}" title="{escape(_(STRATEGIES[name].summary))}">'
        f"{name}</button>"
        for name in names
    )


def _options(names: Iterable[str]) -> str:
    return "".join(f"<option>{escape(name)}</option>" for name in names)


def _fields(options: Iterable[Option]) -> str:
    """A field that is left empty leaves the option's default."""
    fields = []
    for option in options:
        name, label = option.name, escape(_(wording.LABELS.get(option.name, option.name)))
        if option.choices:
            control = f'<select name="{name}"><option></option>{_options(option.choices)}</select>'
        elif option.type is bool:
            control = f'<input type="checkbox" name="{name}">'
        else:
            example = wording.EXAMPLES.get(name, "")
            control = f'<input name="{name}" placeholder="{example}" autocapitalize="off">'
        fields.append(f'<label class="field"><span>{label}</span>{control}</label>')
    return "".join(fields)
