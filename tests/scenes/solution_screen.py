"""Reads the parts of the `solution` scene from its screens."""


def ending(seen):
    return list(seen.values())[-1]


def on_the_ruler(screen):
    """The texts under the pegs' names, from left to right."""
    (names,) = (y for _, y, text in screen.lines if text == "B")
    return [text for _, y, text in sorted(screen.lines) if y < names - 0.1]


def under_the_brackets(screen):
    lowest = min(y for _, y, _ in screen.lines)
    return [text for _, y, text in sorted(screen.lines) if y < lowest + 0.2]


def on_the_bars(screen):
    lowest = min(y for _, y, _ in screen.lines)
    (names,) = (y for _, y, text in screen.lines if text == "B")
    return [text for _, y, text in sorted(screen.lines) if lowest + 0.2 < y < names - 0.1]
