"""Every scene, at the end of every beat: in frame, no text over text, none too small."""

from itertools import combinations

import cairo
import pytest
from manim import VMobject

from hanoi_anim import parse_position
from hanoi_anim.marking.mark import mark_text
from hanoi_anim.marking.report import Task
from hanoi_anim.marking.storyline import storyline
from hanoi_anim.mobjects.layout import PX, SMALL, Layer
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.catalogue import IN_THE_TEMPLE, LOOPS
from hanoi_anim.settings.options import SIGNATURES
from hanoi_anim.stage.camera import depth
from hanoi_anim.wording.words import LANGUAGES, Wording
from tests.media import EVERY_SCENE, scene

SHAPES = {"16:9": (64, 36), "4:3": (48, 36), "square": (36, 36), "9:16": (36, 64)}
LONG_NAMES = PegNames.parse("gauche,milieu,droite")
ALIKE_NAMES = PegNames.parse("source,spare,target")
# In these, no text ever slides over another, so they are checked in motion too.
CHECKED_IN_MOTION = {"solution", "replay"}


def cases():
    for name, info in EVERY_SCENE.items():
        if name != "replay":
            yield name, {"captions": False}
            counts = set(info.disks) if info.disks else [None]
            yield from ((name, {"disks": disks}) for disks in counts)
        if "pegs" in info.settings and name != "legend":
            yield name, {"pegs": LONG_NAMES}
            yield name, {"pegs": ALIKE_NAMES}
    for signature in SIGNATURES:
        yield "trace", {"signature": signature, "pegs": ALIKE_NAMES}
        for base_case, disks in ((0, 5), (1, 1), (1, 2), (1, 5)):
            yield "trace", {"signature": signature, "base_case": base_case, "disks": disks}
    for start in ("5/4,3/2,1", "//3,2,1"):
        yield from ((name, {"start": parse_position(start)}) for name in ("solution", "graph"))
    for name, info in EVERY_SCENE.items():
        for rules in ("adjacent", "cyclic") if "rules" in info.uses and name != "replay" else ():
            counts = info.under(Rules(rules)).disks[::2]
            yield from ((name, {"rules": rules, "disks": disks}) for disks in counts)
            yield name, {"rules": rules, **({"pegs": LONG_NAMES} if "pegs" in info.uses else {})}
    yield "doubling", {"shape": "9:16", "rules": "cyclic"}
    yield "solution", {"disks": 12, "duration": 3}
    # A hurried tower passes in too few frames at the usual rate.
    yield "solution", {"disks": 12, "rate": 15}
    preview = {"longest": 20, "builds_up": False, "captions": False}
    yield "solution", {"disks": 7, "rules": "adjacent", **preview}
    yield from (("solution", {"disks": disks, "captions": False}) for disks in range(7, 13))
    for shape in list(SHAPES)[1:]:
        yield "solution", {"shape": shape, "bare": True}
        for rules, captions in (("adjacent", True), ("cyclic", True), ("cyclic", False)):
            yield "solution", {"shape": shape, "rules": rules, "disks": 8, "captions": captions}
        for info in (EVERY_SCENE["solution"], *LOOPS):
            counts = info.disks[1:] if info.disks else [None]
            yield from ((info.name, {"shape": shape, "disks": disks}) for disks in counts)


def faults(mobjects, matrices=None, scenery=False, shape="16:9"):
    """`matrices` give pixels of a frame whose short side is 8. Scenery may run out of it."""
    shown = [
        each
        for each in mobjects
        if isinstance(each, VMobject) and len(each.points) and Look.of(each).shows
    ]
    boxes, scales = {}, {}
    half_x, half_y = (side / 9 for side in SHAPES[shape])
    for each in shown:
        matrix = matrices[depth(each)] if matrices else cairo.Matrix(1, 0, 0, -1, 64 / 9, 4)
        scales[each] = scale = matrix.xx
        points = each.points[:, :2] * scale + (matrix.x0 - half_x, half_y - matrix.y0)
        boxes[each] = (*points.min(0), *points.max(0))
    for each, (left, bottom, right, top) in boxes.items():
        may_bleed = not isinstance(each, Glyphs) and (scenery or each.z_index == Layer.SCREEN)
        if not may_bleed and (
            max(-left / half_x, right / half_x, -bottom / half_y, top / half_y) > 0.94
        ):
            yield f"out of frame: {left:.2f} {bottom:.2f} {right:.2f} {top:.2f}"
    texts = [each for each in shown if isinstance(each, Glyphs) and each.fill_rgbas[0, 3] > 0.5]
    sizes = {text: text.font_size * scales[text] for text in texts}
    yield from (f"small: {t.text} {size:.0f}" for t, size in sizes.items() if size < SMALL - 0.01)
    for first, second in combinations(texts, 2):
        a, b = boxes[first], boxes[second]
        overlap = min(min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))
        if first.line != second.line and overlap > PX:
            yield f"overlap: {first.text} / {second.text}"


def check(name, shape="16:9", rate=5, **options):
    found, looks = set(), []

    class Checked(scene(name, **options)):
        def look(self):
            # As the next frame will show it.
            self._catch_up()
            looks.append(self.frame)
            to_units = cairo.Matrix(8 / 36, 0, 0, 8 / 36)
            matrices = [matrix.multiply(to_units) for matrix in self._stage.matrices()]
            scenery = name in IN_THE_TEMPLE
            found.update(faults(self.get_mobject_family_members(), matrices, scenery, shape))

        def wait(self, *arguments, **more):
            self.look()
            super().wait(*arguments, **more)

        def update_to_time(self, t):
            super().update_to_time(t)
            self.look()

    # The bare solution goes back to its start by way of the frame's top.
    in_motion = name in CHECKED_IN_MOTION and "bare" not in options
    wanted = range(0, 10**6, 3) if in_motion else ()
    played, _ = play_scene(Checked, Canvas(*SHAPES[shape], rate), wanted, lambda *_: None)
    assert len(looks) > len(played.timeline.beats)
    assert bool(played.timeline.beats) == (EVERY_SCENE[name] not in LOOPS and "bare" not in options)
    assert sorted(found) == []


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("name", "options"), list(cases()), ids=str)
def test_layout(name, options, lang):
    check(name, lang=lang, **options)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("disks", "ending"), [(1, []), (12, ["AC"]), (12, ["CC"]), (12, ["CA"]), (12, ["CA", "CA"])]
)
def test_replay_layout(disks, ending, lang):
    pairs = [move.source.name + move.target.name for move in moves(disks)] + ending
    text = "\n".join(
        f"Et maintenant on déplace un disque du piquet {a} vers le piquet {b}" for a, b in pairs
    )
    attempt = mark_text(text, Task(Position.tower(disks)), Wording()).attempt
    check("replay", lang=lang, start=attempt.start, replay=storyline(attempt))


def test_the_check_sees_each_kind_of_fault():
    from hanoi_anim.mobjects.text import Label

    labels = [Label("tiny", color="#fff", size=20), Label("over", color="#fff")]
    labels.append(Label("edge", color="#fff").at(7, 0))
    kinds = {fault.split(":")[0] for fault in faults([label[0] for label in labels])}
    assert kinds == {"small", "overlap", "out of frame"}
