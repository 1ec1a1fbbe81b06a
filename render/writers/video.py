"""MP4 and WebM through PyAV, encoded a frame at a time."""

import io
from collections.abc import Sequence
from fractions import Fraction
from typing import BinaryIO

import av
from av.video.reformatter import Colorspace
from av.video.stream import VideoStream
from PIL import Image

from core.errors import MazescopeError
from core.scene.themes import Role
from render.picture import Picture
from render.shapes import Size
from render.timing import AnimationFrame
from render.writers.raster import play

MAX_SIDE = 4096
"""Players refuse more."""
_CODECS = {
    "mp4": ("libx264", {"crf": "18", "preset": "veryfast", "tune": "animation", "bf": "0"}),
    "webm": ("libvpx-vp9", {"crf": "24", "b": "0", "deadline": "realtime", "cpu-used": "7"}),
}
_TICK = Fraction(1, 100)
_LONGEST = 20
"""In ticks. A picture that stays longer is repeated, since players seek badly between rare ones."""
_BT709 = 1


def size_of(picture: Picture) -> Size:
    """Players want even sides."""
    width, height = picture.size
    return width + width % 2, height + height % 2


def write(
    file: BinaryIO, picture: Picture, frames: Sequence[AnimationFrame], container: str
) -> None:
    """`container` is "mp4" or "webm"."""
    if max(size := size_of(picture)) > MAX_SIDE:
        raise MazescopeError(
            f"a video of {size[0]}x{size[1]} pixels is too large: the limit is {MAX_SIDE:,} "
            "pixels a side; choose a smaller cell size"
        )
    # PyAV would turn an error of the file, such as a full disk, into one of its own.
    _encode(encoded := io.BytesIO(), picture, frames, container)
    file.write(encoded.getbuffer())


def _encode(
    file: BinaryIO, picture: Picture, frames: Sequence[AnimationFrame], container: str
) -> None:
    size = size_of(picture)
    canvas = Image.new("RGB", size, picture.palette.colours[Role.BACKGROUND])
    with av.open(file, "w", container, options={"fflags": "+bitexact"}) as output:
        codec, options = _CODECS[container]
        stream = output.add_stream(codec, rate=25, options=options)
        assert isinstance(stream, VideoStream)
        _prepare(stream, size)
        clock = 0
        durations: dict[int | None, int] = {}

        def encode(image: av.VideoFrame | None) -> None:
            for packet in stream.encode(image):
                packet.duration = durations.pop(packet.pts, 0)  # or the last frame has none
                output.mux(packet)

        for frame, raster in play(picture, frames):
            canvas.paste(raster.image())
            image = av.VideoFrame.from_image(canvas)  # type: ignore[no-untyped-call]
            image = image.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709)
            for shown in range(0, frame.delay, _LONGEST):
                image.pts, image.time_base = clock + shown, _TICK
                durations[image.pts] = min(_LONGEST, frame.delay - shown)
                encode(image)
            clock += frame.delay
        encode(None)


def _prepare(stream: VideoStream, size: Size) -> None:
    context = stream.codec_context
    context.width, context.height = size
    context.pix_fmt, context.time_base, context.gop_size = "yuv420p", _TICK, 50
    # Without these, each player guesses the colours from the picture's size.
    context.colorspace = context.color_primaries = context.color_trc = _BT709
