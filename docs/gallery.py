"""Remakes the pictures in media/gallery/. Run: make gallery"""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import gallery_game
from PIL import Image

GALLERY = Path(__file__).parents[1] / "media" / "gallery"
WRONG_MOVES = "A -> C\nA -> B\nC -> B\nA -> C\nB -> C\nB -> C\nA -> C\n"

STILLS = {
    "legend-question": "render legend-question --at 22",
    "rules": "render rules --theme light --at 14.2",
    "recursion": "render recursion --theme light --at 20",
    "reuse": "render reuse --at 17.2",
    "trace": "render trace --lang fr --at 53",
    "table": "render table --theme light --at 27.2",
    "minimal": "render minimal --at 39",
    "legend-answer": "render legend-answer --at 18.5",
    "solution": "render solution -n 9 --at 21.2",
    "binary": "render binary --theme light --at 28.4",
    "graph": "render graph --start /4,3/2,1 --to A",
    "replay": "replay - -n 3",
}


def run(line: str, output: Path) -> None:
    command = [sys.executable, "-m", "hanoi_anim", *shlex.split(line), "-o", str(output)]
    language = [] if "--lang" in command else ["--lang", "en"]
    subprocess.run([*command, *language], input=WRONG_MOVES, text=True, check=True)


def main() -> None:
    run("gif recursion --size 800x450", GALLERY / "recursion.gif")
    for name, line in STILLS.items():
        run(f"{line} --size 960x540", GALLERY / f"{name}.png")
    run("board 5/4,3/2,1 --steps", GALLERY / "steps.png")
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.pdf")
        run("worksheet", sheet)
        page = ["-png", "-r", "70", "-singlefile"]
        subprocess.run(["pdftoppm", *page, sheet, GALLERY / "worksheet"], check=True)
    gallery_game.draw(GALLERY / "game.png")
    with Image.open(GALLERY / "steps.png") as steps:
        steps.thumbnail((1400, 1400))
        steps.save(GALLERY / "steps.png")


if __name__ == "__main__":
    main()
