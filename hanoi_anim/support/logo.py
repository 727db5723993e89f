"""A user's logo, checked and made into a small PNG."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import MEGABYTE
from hanoi_anim.support.typesetting import typeset

MAX_MEGABYTES, MAX_MEGAPIXELS = 10, 25

_SIDE = 600
_SVG = """
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let source = bytes(json(bytes(sys.inputs.data)))
#context {
  let (width, height) = measure(image(source, format: "svg"))
  image(source, format: "svg", width: 72pt * calc.min(1, width / height))
}
"""


def read_logo(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise InputError("there is no such file.")
        if path.stat().st_size > MAX_MEGABYTES * MEGABYTE:
            raise InputError(f"it is larger than {MAX_MEGABYTES} MB.")
        if path.suffix.lower() == ".svg":
            return typeset(_SVG, path.read_text("utf-8-sig", "replace"), "png", ppi=_SIDE)
        return _small(path)
    except InputError as error:
        raise InputError(f"The logo '{path}': {error}") from None
    except (OSError, RuntimeError, SyntaxError, ValueError) as error:
        raise InputError(f"The logo '{path}' is not a readable PNG, JPEG or SVG.") from error


def _small(path: Path) -> bytes:
    too_large = InputError(f"it has over {MAX_MEGAPIXELS} million pixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(path, formats=["PNG", "JPEG"])
    except Image.DecompressionBombError:
        raise too_large from None
    with image:
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise too_large
        upright = ImageOps.exif_transpose(image)
    # Pillow clips 16-bit greys instead of scaling them.
    upright = (upright.point(lambda v: v / 257) if image.mode == "I;16" else upright).convert(
        "RGBA"
    )
    upright.thumbnail((_SIDE, _SIDE))
    upright.save(png := io.BytesIO(), "png")
    return png.getvalue()
