"""Remakes the pictures in media/gallery/. Run: make gallery"""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import gallery_pages
from PIL import Image

GALLERY = Path(__file__).parents[1] / "media" / "gallery"
WRONG_MOVES = "A -> C\nA -> B\nC -> B\nA -> C\nB -> C\nB -> C\nA -> C\n"
OWN_CODE = """\
def transporte(k, ici, ailleurs, relais):
    if k > 0:
        transporte(k - 1, ici, relais, ailleurs)
        print("Le disque", k, "va de", ici, "vers", ailleurs)
        transporte(k - 1, relais, ailleurs, ici)
"""

STILLS = {
    "opening": "render opening --at 0",
    "legend-question": "render legend-question --beats legend-question.end --at 1.9",
    "rules": "render rules --theme light --beats rules.order --at 2.5",
    "recursion": "render recursion --beats recursion.again --at 1.9",
    "reuse": "render reuse --theme light --beats reuse.other",
    "trace": "render trace --lang fr --beats trace.resume --at 5",
    "table": "render table --theme light --beats table.rule",
    "minimal": "render minimal --beats minimal.bound",
    "legend-answer": "render legend-answer --beats legend-answer.universe",
    "recap": "render recap",
    "solution": "render solution -n 8 --beats solution.fine --at 3.6",
    "binary": "render binary --theme light --beats binary.steps",
    "graph": "render graph --start /3/2,1 --to A",
    "adjacent": "render adjacent --lang fr --beats adjacent.rebuild",
    "replay": "replay - -n 3",
}
LOOPS = ("solution --bare", "steps", "nesting -n 3", "doubling", "stack", "temple")


def run(line: str, output: Path) -> None:
    command = [sys.executable, "-m", "hanoi_anim", *shlex.split(line), "-o", str(output)]
    language = [] if "--lang" in command else ["--lang", "en"]
    subprocess.run([*command, *language], input=WRONG_MOVES, text=True, check=True)


def main() -> None:
    stretch = "--beats recursion.cheating..recursion.base --skip recursion.ignore,recursion.waits"
    run(f"gif recursion {stretch} --theme dark --size 640x360 --fps 10", GALLERY / "recursion.gif")
    for line in LOOPS:
        run(f"gif {line} --size 426x240 --fps 10", GALLERY / f"loop-{line.split()[0]}.gif")
    for name, line in STILLS.items():
        run(f"{line} --size 960x540 --captions none", GALLERY / f"{name}.png")
    run("board 5/4,3/2,1 --steps", GALLERY / "steps.png")
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.pdf")
        run("worksheet", sheet)
        page = ["-png", "-r", "70", "-singlefile"]
        subprocess.run(["pdftoppm", *page, sheet, GALLERY / "worksheet"], check=True)
        game, viewer, code = (Path(folder, name) for name in ("game.html", "8.html", "hanoi.py"))
        run("play 5 --no-open", game)
        run("preview 8 --no-open", viewer)
        gallery_pages.draw(game, viewer, GALLERY)
        code.write_text(OWN_CODE, encoding="utf-8")
        own = f"render trace --code {shlex.quote(str(code))} --lang fr --beats trace.resume"
        run(f"{own} --size 960x540 --captions none", GALLERY / "own-code.png")
    with Image.open(GALLERY / "steps.png") as steps:
        steps.thumbnail((1400, 1400))
        steps.save(GALLERY / "steps.png")


if __name__ == "__main__":
    main()
