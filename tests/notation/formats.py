"""Ways in which programs and people write a list of moves."""

import json
from dataclasses import dataclass

from hanoi_anim.puzzle.model import Peg


@dataclass(frozen=True)
class Format:
    """In `move`, k is the step, d the disk, s and t the pegs. Elsewhere n and m are the totals."""

    move: str
    names: str = "A B C"
    before: str = ""
    between: str = "\n"
    after: str = "\n"
    smallest: str = ""
    """The wording for disk 1, if the base case has its own."""

    def items(self, moves):
        names = self.names.split()
        return [
            (self.smallest if self.smallest and disk == 1 else self.move).format(
                k=step, d=disk, z=disk - 1, s=names[source], t=names[target]
            )
            for step, (disk, source, target) in enumerate(moves, 1)
        ]

    def join(self, items, disks):
        totals = {"n": disks, "m": len(items)}
        return self.before.format(**totals) + self.between.join(items) + self.after.format(**totals)

    def write(self, moves, disks):
        return self.join(self.items(moves), disks)


def indented_json(moves, keys=None):
    rows = [(disk, Peg(source).name, Peg(target).name) for disk, source, target in moves]
    return json.dumps([dict(zip(keys, r, strict=True)) for r in rows] if keys else rows, indent=2)


NUMBERS = "1 2 3"
FROM_ZERO = "0 1 2"

LINES = [
    Format("{s} -> {t}", before="# {n} disks\n"),
    Format("{s} -> {t}", before="# {n} disques\n"),
    Format("{s}=>{t}", NUMBERS),
    Format("{s} - > {t}", FROM_ZERO),
    Format("{s} {t}", NUMBERS, before="{m}\n", after="\n{m}\n"),
    Format("{s}-{t}", NUMBERS),
    Format("{s}{t}"),
    Format("{t} ← {s}", NUMBERS),
    Format("{s} > {t}", "a b c", before="Enter n: "),
    Format("{s} -> {t}", NUMBERS, before="Nombre de disques ? ", after="\nTemps : 0.002 s\n"),
    Format("{s} -> {t}", before="Tower of Hanoi, {n} disks, from A to C\n=====\n"),
    Format("{s} -> {t}", before="Goal: A -> C\n", after="\nTotal moves: {m}\n"),
    Format("{s} -> {t}", before=">>> hanoi({n}, 'A', 'C', 'B')\n", after="\nNone\n>>> "),
    Format("{s} -> {t}", NUMBERS, before="$ python3 tp2.py\n", after="\n2^{n} - 1 = {m}\n"),
    Format("{k}. {s} → {t}", NUMBERS),
    Format("{k:03d}) disk {d}: {s} --> {t}", NUMBERS),
    Format("\x1b[32m{s}\x1b[0m -> \x1b[1;31m{t}\x1b[0m"),
    Format("INFO:hanoi:move {s} -> {t}"),
    Format("2025-03-01 10:02:03,{k:03d} DEBUG {s} -> {t}", NUMBERS),
    Format("Move disk {d} from {s} to {t}", before="Enter the number of disks (1-12): "),
    Format("Move disk {d} from {s} to {t}", NUMBERS, before="Move {n} disks from 1 to 3:\n"),
    Format("Move disk {d} from rod {s} to rod {t}", smallest="Move disk 1 from {s} to {t}"),
    Format("Move disk {d} from source {s} to destination {t}"),
    Format("Move a disk from {s} to {t}.", after="\nAll disks moved from A to C.\n"),
    Format("Move disk {z} from tower {s} to tower {t}", FROM_ZERO),
    Format("Move disk {d} to {t} from {s}", NUMBERS),
    Format("Peg {t} receives disk {d} from peg {s}"),
    Format("Disk {d} moved from {s} to {t}", "Source Auxiliary Destination"),
    Format("Disk {d}: {s} to {t}", "start temp end"),
    Format("{s} {t}", "source spare target"),
    Format("move {s} -> {t}", "src sidepole dst"),
    Format("Move the top disk of the {s} peg onto the {t} peg", "left middle right"),
    Format("Take disk {d} from Tower{s} to Tower{t}"),
    Format("Move disc {d} from {s} to {t}", "peg1 peg2 peg3"),
    Format("{s} -> {t}", "T1 T2 T3"),
    Format("{s} -> {t}", "I II III"),
    Format("{s}--{d}-->{t}", "X Y Z"),
    Format("Move(disk={d}, src='{s}', dst='{t}')"),
    Format("move({s},{t}).", "a b c", before="?- hanoi({n},a,c,b).\n", after="\ntrue.\n"),
    Format("Move top disk from {s} to {t}", "left center right", after="\n\nyes\n"),
    Format("déplace {s} vers {t}", before="# hanoi {n};;\n", after="\n- : unit = ()\n"),
    Format("Déplacer le disque {d} de {s} à {t}"),
    Format("Deplacer un disque de la tour {s} a la tour {t}"),
    Format("Coup n°{k} : disque {d} du piquet {s} au piquet {t}", NUMBERS),
    Format("Poser sur {t} le disque de {s}"),
    Format("Vers la tige de {t} depuis la tige de {s}", "gauche milieu droite"),
    Format("{s} → {t}", "départ intermédiaire arrivée"),
    Format("{s} vers {t}", "D I A"),
    Format("Bewege Scheibe {d} von {s} nach {t}", after="\nFertig nach {m} Zügen\n"),
    Format("Mover disco {d} de {s} a {t}", "origen auxiliar destino"),
    Format("Mueve el disco {d} de la torre {s} a la torre {t}", NUMBERS),
    Format("Sposta il disco {d} da {s} a {t}"),
    Format("Mova o disco {d} do pino {s} para o pino {t}"),
    Format("Verplaats schijf {d} van {s} naar {t}", NUMBERS),
    Format("Przenieś krążek {d} z {s} na {t}"),
    Format("Переместить диск {d} из стержня {s} на стержень {t}", NUMBERS),
    Format("{d}. diski {s} çubuğundan {t} çubuğuna götür"),
    Format("将第{d}个盘子从{s}移动到{t}"),
    Format("円盤{d}を{s}から{t}へ移動"),
    Format("{d}번 원반을 {s}에서 {t}로 이동"),
    Format("{s} -> {t}   [3, 2] [] [1]"),
    Format("{s} -> {t}\nA: [3, 2]\nB: []\nC: [1]\n"),
    Format("Move {k}: {s} to {t}\n  |    |    |\n ===   |    =\n  A    B    C"),
    Format("hanoi({d}, {s}, {t})\n  {s} -> {t}"),
    Format(
        "{k}. **Move disk {d}** from **{s}** to **{t}**.",
        before="## Solution\n\nTo move {n} disks from A to C, using B as a helper:\n\n",
        after="\n\nThat is a total of **{m} moves**, and all disks are on C.\n",
    ),
    Format("- Step {k}: `{s}` → `{t}` (disk {d})"),
    Format(
        "| {k} | {d} | {s} | {t} |", NUMBERS, "| Step | Disk | From | To |\n|---|---|---|---|\n"
    ),
    Format("{t};{s}", before="arrivée;départ\n"),
    Format("{s},{t},{d}", NUMBERS, before="from,to,disk\n"),
    Format("{k}\t{t}\t{s}", NUMBERS, before="n°\tvers\tde\n"),
    Format('{{"to": {t}, "from": {s}}}', NUMBERS),
    Format("<li>{s} &rarr; {t}</li>", before="<ol>\n", after="\n</ol>\n"),
]

LISTS = [
    Format("('{s}', '{t}')", before="[", between=", ", after="]"),
    Format("({s}, {t})", NUMBERS, "- : (int * int) list =\n[", "; ", "]"),
    Format("[{s},{t}]", FROM_ZERO, "[", ",", "]"),
    Format("({d}, '{s}', '{t}')", before="moves = [", between=",\n ", after="]"),
    Format("[ '{s}', '{t}' ]", before="[\n  ", between=", ", after="\n]"),
    Format("{{ from: '{s}', to: '{t}' }}", before="[ ", between=", ", after=" ]"),
    Format('{{"target":"{t}","source":"{s}"}}', before='{{"moves":[', between=",", after="]}}"),
    Format("'{s}->{t}'", before="[", between=", ", after="]"),
    Format("{s}-{t}", "a b c", "Moves = [", ", ", "]."),
    Format("({s} {t})", "left middle right", "(", " ", ")"),
    Format("{s}{t}", between=" "),
    Format("{s}->{t}", NUMBERS, between=" "),
    Format("{s} -> {t}", between=" "),
    Format("{s} to {t}", between="; "),
    Format("Move disk {d} from {s} to {t}.", between=" "),
    Format("Move disk {d} from {s} to {t}", between=""),
]
