"""A .pptx file: each slide is one clip that starts by itself."""

import io
from pathlib import Path
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Emu, Pt

from hanoi_anim.export.deck.contents import Deck, Slide
from hanoi_anim.export.gif import write_gif
from hanoi_anim.export.video import write_clip

_WIDTH, _HEIGHT = Emu(12_192_000), Emu(6_858_000)
_TITLE_ONLY = 5

# python-pptx sets a video to play on a click. This is PowerPoint's "Start: Automatically".
_AUTOPLAY = """
<p:timing xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"><p:tnLst><p:par>
 <p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
  <p:seq concurrent="1" nextAc="seek">
   <p:cTn id="2" dur="indefinite" nodeType="mainSeq"><p:childTnLst><p:par>
    <p:cTn id="3" fill="hold">
     <p:stCondLst>
      <p:cond delay="indefinite"/><p:cond evt="onBegin" delay="0"><p:tn val="2"/></p:cond>
     </p:stCondLst>
     <p:childTnLst><p:par><p:cTn id="4" fill="hold">
      <p:stCondLst><p:cond delay="0"/></p:stCondLst>
      <p:childTnLst><p:par>
       <p:cTn id="5" presetID="1" presetClass="mediacall" presetSubtype="0" fill="hold"
              nodeType="afterEffect">
        <p:stCondLst><p:cond delay="0"/></p:stCondLst>
        <p:childTnLst><p:cmd type="call" cmd="playFrom(0.0)"><p:cBhvr>
         <p:cTn id="6" dur="{milliseconds}" fill="hold"/>
         <p:tgtEl><p:spTgt spid="{shape}"/></p:tgtEl>
        </p:cBhvr></p:cmd></p:childTnLst>
       </p:cTn>
      </p:par></p:childTnLst>
     </p:cTn></p:par></p:childTnLst>
    </p:cTn>
   </p:par></p:childTnLst></p:cTn>
   <p:prevCondLst>
    <p:cond evt="onPrev" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond>
   </p:prevCondLst>
   <p:nextCondLst>
    <p:cond evt="onNext" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond>
   </p:nextCondLst>
  </p:seq>
  <p:video><p:cMediaNode vol="80000">
   <p:cTn id="7" fill="hold" display="0">
    <p:stCondLst><p:cond delay="indefinite"/></p:stCondLst>
   </p:cTn>
   <p:tgtEl><p:spTgt spid="{shape}"/></p:tgtEl>
  </p:cMediaNode></p:video>
 </p:childTnLst></p:cTn>
</p:par></p:tnLst></p:timing>
"""


def write_powerpoint(path: Path, deck: Deck, media: str, scratch: Path) -> None:
    presentation: Any = Presentation()
    _widen(presentation)
    properties = presentation.core_properties
    properties.title = deck.cover.title[:255]
    properties.subject = deck.cover.subtitle
    properties.language = deck.words.locale.replace("_", "-")
    properties.author = properties.last_modified_by = properties.comments = ""
    for slide in deck.slides:
        page = presentation.slides.add_slide(presentation.slide_layouts[_TITLE_ONLY])
        page.background.fill.solid()
        page.background.fill.fore_color.rgb = _color(deck.theme.background)
        _set_title(page, slide.title, deck)
        add = _add_gif if media == "gif" else _add_video
        shape = add(page, slide, deck, scratch)
        shape.name = " ".join(slide.title.split())
        shape.element.xpath(".//p:cNvPr")[0].set("descr", slide.description)
        page.notes_slide.notes_text_frame.text = "\n".join(slide.notes)
    _declare_the_notes(presentation)
    presentation.save(str(path))


def _widen(presentation: Any) -> None:
    """python-pptx starts from a 4:3 template."""
    scale, master = _WIDTH / presentation.slide_width, presentation.slide_master
    for page in (master, *master.slide_layouts):
        for place in page.element.xpath(".//p:sp//a:xfrm"):
            place.x, place.cx = round(place.x * scale), round(place.cx * scale)
    presentation.slide_width, presentation.slide_height = _WIDTH, _HEIGHT
    del presentation.element.sldSz.attrib["type"]


def _declare_the_notes(presentation: Any) -> None:
    """python-pptx does not list its notes master, for which Keynote is said to refuse a file."""
    link = presentation.part.relate_to(
        presentation.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER
    )
    entry = f'<p:notesMasterId r:id="{link}"/>'
    listed = f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>"
    presentation.element.sldMasterIdLst.addnext(parse_xml(listed))


def _set_title(page: Any, text: str, deck: Deck) -> None:
    """For the outline and screen readers. It lies under the clip, which draws its own."""
    title = page.shapes.title
    left, top, width, height = _frame(deck)
    title.left, title.top, title.width, title.height = left, top, width, height // 2
    title.text = text
    for paragraph in title.text_frame.paragraphs:
        paragraph.font.size, paragraph.font.color.rgb = Pt(28), _color(deck.theme.ink)


def _add_gif(page: Any, slide: Slide, deck: Deck, scratch: Path) -> Any:
    write_gif(scratch, deck.canvas, slide.clip, loop=False)
    return page.shapes.add_picture(io.BytesIO(scratch.read_bytes()), *_frame(deck))


def _add_video(page: Any, slide: Slide, deck: Deck, scratch: Path) -> Any:
    write_clip(scratch, deck.canvas, slide.clip)
    video, poster = io.BytesIO(scratch.read_bytes()), io.BytesIO(slide.still)
    shape = page.shapes.add_movie(video, *_frame(deck), poster, "video/mp4")
    milliseconds = 1000 * len(slide.clip) // deck.canvas.fps
    timing = parse_xml(_AUTOPLAY.format(shape=shape.shape_id, milliseconds=milliseconds))
    page.element.replace(page.element.xpath("p:timing")[0], timing)
    return shape


def _frame(deck: Deck) -> tuple[int, int, int, int]:
    """Left, top, width and height: as large as fits, unstretched."""
    scale = min(_WIDTH / deck.canvas.width, _HEIGHT / deck.canvas.height)
    width, height = round(deck.canvas.width * scale), round(deck.canvas.height * scale)
    return (_WIDTH - width) // 2, (_HEIGHT - height) // 2, width, height


def _color(code: str) -> Any:
    return RGBColor.from_string(code.removeprefix("#"))  # type: ignore[no-untyped-call]
