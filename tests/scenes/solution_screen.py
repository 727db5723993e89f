"""Reads the parts of the `solution` scene from its screens."""

from collections import Counter, defaultdict

from manim import ManimColor

from hanoi_anim.mobjects.panel import Panel

AS_A_GIF = {"builds_up": False}
TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]


def ending(seen):
    return list(seen.values())[-1]


def after_the_last_move(seen):
    return [screen for key, screen in seen.items() if key != "solved"][-1]


def height_of_the_names(screen):
    (height,) = (y for _, y, text in screen.lines if text == "B")
    return height


def on_the_ruler(screen):
    """The texts under the pegs' names, from left to right."""
    names = height_of_the_names(screen)
    return [text for _, y, text in sorted(screen.lines) if y < names - 0.1]


def on_the_bars(screen):
    return [text for text in on_the_ruler(screen) if text.isdigit()]


def in_the_boxes(screen):
    """Row by row, from the top."""
    names = height_of_the_names(screen)
    below = [(y, x, text) for x, y, text in screen.lines if y < names - 0.1 and not text.isdigit()]
    rows = defaultdict(list)
    for y, x, text in sorted(below, reverse=True):
        rows[next((row for row in rows if row - y < 0.2), y)].append((x, text))
    return [[text for _, text in sorted(row)] for row in rows.values()]


def on_the_board(screen):
    return Counter(screen.texts[2:]) - Counter(on_the_ruler(screen))


def is_a_lit_box(shape, theme):
    return isinstance(shape, Panel) and shape.get_stroke_color() == ManimColor(theme.warm)


def played_by(screen):
    (counter,) = (text for text in screen.texts if text.startswith("move "))
    return int(counter.split()[1].replace(",", ""))
