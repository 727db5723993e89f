"""One level as a page to step through. Nothing is drawn, so no worker starts."""

from pathlib import Path

from hanoi_anim.handouts.viewer.document import viewer_page
from hanoi_anim.notation.positions import first_position
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.settings.options import FLAGS
from hanoi_anim.settings.request import Request
from hanoi_anim.support.files import MEDIA, extension
from hanoi_anim.support.outputs import write_file

_USED = {"lang", "theme", "pegs", "disks", "source", "target", "start", "rules", "no_open"}


def write_viewer(request: Request, output: Path | None) -> Path:
    options = request.options
    request.refuse("moves", "the page, whose address takes a move, as in level.html#96")
    for name in sorted(FLAGS.keys() - _USED):
        request.refuse(name, "the page")
    start = first_position(
        options.disks, options.start, options.source, options.target, options.pegs
    )
    SCENES["solution"].under(options.rules).check_disks(start.disks)
    output = output or MEDIA / f"preview-{start.disks}.html"
    extension(output, ("html", "htm"))
    theme = options.without("background").colors
    page = viewer_page(request.words, theme, options.pegs, start, options.target, options.rules)
    return write_file(output, page, request.inputs)
