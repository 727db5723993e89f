"""The legend's tower turns into the toy on its box, whose author's name is an anagram."""

from functools import partial

from manim import Animation, AnimationGroup, VGroup, VMobject

from hanoi_anim.mobjects.gold_board import GOLD, sliced
from hanoi_anim.mobjects.layout import TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.puzzle_box import NAME_LINES, NOTE, SIGNATURE, PuzzleBox
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.temple import MOONLIGHT
from hanoi_anim.mobjects.text import Label
from hanoi_anim.sequences.in_the_temple import InTheTemple
from hanoi_anim.stage.camera import depth

PUZZLE_NAME, PUBLISHED = "LA TOUR D’HANOÏ", 1883
PEN_NAME, REAL_NAME = "N. CLAUS DE SIAM", "LUCAS D’AMIENS"
_SPENT, _NAME_SIZE = "#C99A96", 104


class PenName:
    def __init__(self, scene: InTheTemple, disks: int) -> None:
        self._scene, self._disks = scene, disks
        self.box = self._box(SIGNATURE.top)
        self._signature = self._letters(PEN_NAME, MOONLIGHT, SIGNATURE)

    def sign_the_box(self, gold: VMobject) -> None:
        scene, unsigned = self._scene, self._box(NOTE.top)
        toy = Parts(board=Parts(disks=sliced(VGroup(*gold), self._disks)))
        with scene.beat("legend-answer.fiction", year=str(PUBLISHED)):
            leaving = Vanish(*filter(depth, scene.world_but(gold)), run_time=0.3)
            # The disks have crossed before the pegs show.
            turning = Morph(toy, unsigned, 1.3).moving(across=(0, 0.7), up=(0, 1))
            scene.on("puzzle", leaving, after(0.1, turning))
            scene.until("signed", early=0.6)
            scene.play(Morph(unsigned, self.box, 0.6))
            scene.on("signed", Appear(*self._signature, run_time=1.6))

    def rearrange(self) -> None:
        scene, real = self._scene, self._letters(REAL_NAME, GOLD, NAME_LINES[1])
        signed = VGroup(self.box, self._signature)
        self.box = self._box(NAME_LINES[0].top)
        self._signature = self._letters(PEN_NAME, MOONLIGHT, NAME_LINES[0])
        making_room = Morph(signed, VGroup(self.box, self._signature), 0.45)
        unused = [index for index, letter in enumerate(PEN_NAME) if letter.isalpha()]
        flights: list[Animation] = []
        for letter, place in zip(REAL_NAME, real, strict=True):
            if letter.isalpha():
                index = next(index for index in unused if PEN_NAME[index] == letter)
                unused.remove(index)
                source = self._signature[index]
                flying = Morph(source.copy(), place, 0.5)
                spent = Change(source, partial(source.set_fill, _SPENT), 0.15)
                flights.append(after(0.13 * len(flights), AnimationGroup(spent, flying)))
        note = scene.night_label(scene.words("legend-answer.author_note"), size=TITLE).inside(NOTE)
        with scene.beat("legend-answer.anagram"):
            scene.play(making_room)
            scene.play(*flights, after(1.6, Appear(real[REAL_NAME.index("’")])))
            scene.on("lucas", Appear(note))

    def _box(self, foot: float) -> PuzzleBox:
        name = f"{PUZZLE_NAME}  ·  {PUBLISHED}"
        return self._scene.overlay(PuzzleBox(name, self._disks, foot))

    def _letters(self, name: str, color: str, line: Area) -> Label:
        label = self._scene.label(*name, color=color, size=_NAME_SIZE, style="bold")
        return self._scene.overlay(label.inside(line))
