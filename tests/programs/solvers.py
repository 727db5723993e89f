"""Programs of the kinds that students hand in. Each right one is the three-step recursion."""

CLASSIC = """\
def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(a, "->", c)
    hanoi(n - 1, b, c, a)

hanoi(4, "A", "C", "B")
"""

COMMENTED = '''\
import time


def move_the_tower(height, from_rod, to_rod, spare_rod):
    """Carries a tower to another rod,
    and counts the moves."""
    # A single disk goes straight to its place.
    if height == 1:
        print(f"Take disk 1 from rod {from_rod} to rod {to_rod}")
        return 1

    # First, out of the way.
    total = move_the_tower(height - 1, from_rod, spare_rod, to_rod)

    # Then the largest.
    print(f"Take disk {height} from rod {from_rod} to rod {to_rod}")
    time.sleep(60)

    # And back on top.
    total += move_the_tower(height - 1, spare_rod, to_rod, from_rod)
    return total + 1


move_the_tower(int(input("How many? ")), "L", "R", "M")
'''

RIGHT = {
    "classic": CLASSIC,
    "commented": COMMENTED,
    "accents": """
def porte(k, début, fin, relais):
    if k == 0:
        pass
    else:
        porte(k - 1, début, relais, fin)
        print(début, "->", fin)
        porte(k - 1, relais, fin, début)

porte(int(input()), 1, 3, 2)
""",
    "count-last-never-called": """
def go(via, there, here, k):
    if k:
        go(there, via, here, k - 1)
        print(k, here, there)
        go(here, there, via, k - 1)
""",
    "two-pegs": """
def go(k, i, j):
    if k > 0:
        free = 3 - i - j
        go(k - 1, i, free)
        print((i, j))
        go(k - 1, free, j)
""",
    "three-calls": """
def go(k, x="red", y="green", z="blue"):
    if k == 1:
        print("from", x, "to", z)
    else:
        go(k - 1, x, z, y)
        go(1, x, y, z)
        go(k - 1, y, x, z)
go(6)
""",
    "returned-in-one-line": """
def go(k, x, y, z):
    return go(k - 1, x, z, y) + [(x, z)] + go(k - 1, y, x, z) if k else []
assert len(go(2, "A", "B", "C")) == 3
""",
    "yielded-by-an-inner-function": """
def solve(size):
    def go(k, x, y, z):
        if k:
            yield from go(k - 1, x, z, y)
            yield f"{x}{z}"
            yield from go(k - 1, y, x, z)
    return list(go(size, *"ABC"))
""",
    "lists-written-out": """
pegs = {"A": [3, 2, 1], "B": [], "C": []}
def go(k, x, y, z):
    if k:
        go(k - 1, x, z, y)
        disk = pegs[x].pop()
        pegs[z].append(disk)
        go(k - 1, y, x, z)
go(3, "A", "B", "C")
""",
    "method-with-turtle": """
from turtle import *
class Game:
    def __init__(self, size):
        self.pegs = [list(range(size, 0, -1)), [], []]
    def go(self, k, x, z, y):
        if k:
            self.go(k - 1, x, y, z)
            self.pegs[z].append(self.pegs[x].pop())
            goto(100 * z, 0)
            self.go(k - 1, y, z, x)
SIZE = 2
Game(SIZE).go(SIZE, 0, 2, 1)
mainloop()
""",
    "behind-a-menu": CLASSIC.replace(
        'hanoi(4, "A", "C", "B")',
        """
while True:
    try:
        if input("Play? ") == "yes":
            hanoi(3, "A", "C", "B")
    except:
        print("Again")
""",
    ),
}
