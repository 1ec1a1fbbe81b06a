import re
from pathlib import Path

from core.scene.scene import View
from core.scene.themes import THEMES
from render.options import PictureOptions

DOCS = Path(__file__).parents[2] / "docs"


def test_the_gallery_shows_every_view_and_each_picture_has_its_command():
    page = (DOCS / "gallery.md").read_text(encoding="utf-8")
    assert [view for view in View if f"--show {view}" not in page] == []
    made = set(re.findall(r"mazescope (?:gif|png|svg|generate \w+) \S+ (\S+\.\w{3})", page))
    kept = {file.name for file in (DOCS / "gallery").glob("*.*g*")}
    assert made == kept == set(re.findall(r"\(gallery/(.*)\)", page))


def test_the_manual_names_every_option_view_and_theme():
    page = (DOCS / "pictures.md").read_text(encoding="utf-8")
    options = [f"--{option.name}" for option in PictureOptions.offered()]
    assert [name for name in (*options, *View, *THEMES) if f"`{name}" not in page] == []
