"""Making pictures in memory and reading them back."""

import io
from dataclasses import replace
from unittest import mock
from xml.etree import ElementTree

from PIL import Image, ImageSequence
from pypdf import PdfReader

from core import formats
from core.search.options import SearchOptions
from core.search.run import search
from core.trace.trace import Mark
from render import outputs
from render.export import write
from render.figures.figure import Figure
from render.layout import Layout
from render.options import PictureOptions
from render.picture import Moment
from render.shapes import Text
from tests.mazes import blocks, marked


def runs(maze, *strategies, **options):
    maze = formats.load(maze) if isinstance(maze, str) else maze
    return [search(maze, SearchOptions(name, **options)) for name in strategies or [None]]


def data(kind, traces, **options):
    file = io.BytesIO()
    write(kind, traces, file, PictureOptions(**options))
    return file.getvalue()


def still(traces, **options):
    """A step, drawn from scratch as a PNG is, but with the progress bar of a frame."""
    with mock.patch.object(outputs, "ProgressBar", type(None)):
        return Image.open(io.BytesIO(data("png", traces, **options))).convert("RGB")


def decoded(gif):
    """(picture, milliseconds) for each frame."""
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(gif)))
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in frames]


def colours_in(image):
    """How many pixels have each colour."""
    return {colour: count for count, colour in image.getcolors(1 << 16)}


def same(a, b):
    return a.size == b.size and a.tobytes() == b.tobytes()


def picture_of(traces, **options):
    return Layout(traces, PictureOptions(**options)).picture


def figures_in(picture):
    return [placed for placed in picture.drawings if isinstance(placed.drawing, Figure)]


def around_figures(traces, step=None, **options):
    """The shapes of a picture without its figures."""
    picture = picture_of(traces, **options)
    panels = [placed for placed in picture.drawings if placed not in figures_in(picture)]
    moment = Moment(max(map(len, traces)) if step is None else step)
    return list(replace(picture, drawings=panels).shapes(moment))


def texts(traces, step=None, **options):
    """Every text around the mazes of a picture, with its place."""
    shapes = around_figures(traces, step, **options)
    return [shape for shape in shapes if isinstance(shape, Text) and shape.text]


def said(traces, **options):
    return [text.text for text in texts(traces, **options)]


def check_frames_are_stills(traces, stride, **options):
    last = max(map(len, traces))
    frames = decoded(data("gif", traces, steps_per_frame=stride, **options))
    for (frame, _), step in zip(frames, [*range(0, last, stride), last], strict=True):
        assert same(frame, still(traces, step=step, **options)), f"step {step}"


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def pages(pdf):
    """The text of each page, on one line."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


def students(note=""):
    """The trace of a solver that wrote odd marks."""
    seen = [
        Mark(0, mark="<"),
        Mark(3, cost=float("inf")),
        Mark(1, 0, 1, "Ж"),
        Mark(2, mark="\0"),
    ]
    return marked(blocks("S..Z"), "a<b>.py", seen, note)


def overlap(a, b):
    across = a.x < b.x + b.width and b.x < a.x + a.width
    return across and a.y < b.y + b.height and b.y < a.y + a.height
