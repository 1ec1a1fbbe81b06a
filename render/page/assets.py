"""The page's template, style and script, and the policy that lets nothing else run or load."""

import base64
import hashlib
import re
from functools import cache
from html import escape
from importlib.resources import files
from string import Template

from core.language import _, pgettext
from core.scene.themes import Role, Theme, is_light

_MODULES = ("data", "film", "zoom", "todo", "view", "player", "score", "practice", "main")
"""Each imports only those before it."""
MESSAGE = re.compile(r"\{\{(?:(\w+)\|)?(.+?)\}\}")
"""In a template, {{Step}} or with a context {{noun|Run}}. `make catalogues` finds these too."""


@cache
def asset(name: str, package: str = "render.page") -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def filled(name: str, package: str = "render.page", /, **markup: object) -> str:
    """A template in the language in use, with this markup for its fields, such as `$title`."""

    def worded(found: re.Match[str]) -> str:
        context, message = found.groups()
        return escape(pgettext(context, message) if context else _(message)).replace("$", "$$")

    return Template(MESSAGE.sub(worded, asset(name, package))).substitute(markup)


@cache
def script(modules: tuple[str, ...] = _MODULES, package: str = "render.page") -> str:
    """The modules as one, since a page in a single file can import nothing."""
    joined = "\n".join(asset(f"{name}.js", package) for name in modules)
    return re.sub(r'^import \{[^}]*\} from "\./\w+\.js";\n', "", joined, flags=re.MULTILINE)


def policy(*scripts: str) -> str:
    """A content security policy under which only these scripts run, and no request is made."""
    digests = (base64.b64encode(hashlib.sha256(each.encode()).digest()) for each in scripts)
    allowed = " ".join(f"'sha256-{digest.decode()}'" for digest in digests)
    return f"default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src {allowed}"


def style(theme: Theme, own: str) -> str:
    """A style sheet after the shared one, with a variable such as `--faint-ink` for each role."""
    colours = {role.name.lower().replace("_", "-"): theme.colours[role] for role in Role}
    variables = "".join(f"--{role}:{colour};" for role, colour in colours.items())
    scheme = "light" if is_light(theme[Role.BACKGROUND]) else "dark"
    return f":root{{{variables}color-scheme:{scheme}}}\n{asset('controls.css')}{own}"
