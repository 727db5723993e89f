"""One self-contained HTML document: it opens from disk and asks for no other file."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from html import escape
from pathlib import Path

from hanoi_anim.theme import Theme


def page(
    *,
    title: str,
    lang: str,
    theme: Theme,
    body: str,
    styles: Sequence[Path],
    scripts: Sequence[Path],
    data: object,
) -> str:
    """`body` is markup and goes in as it is. Scripts find `data` as JSON in the element `#data`.

    The styles can use the theme's colours: `var(--background)`, `var(--ink)` and so on.
    """
    colors = asdict(theme)
    scheme = colors.pop("name")
    variables = " ".join(f"--{name}: {color};" for name, color in colors.items())
    # With no "<" left in it, no text can close the element or open a comment.
    payload = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    lines = [
        "<!doctype html>",
        # Babel writes fr_CA where HTML wants fr-CA.
        f'<html lang="{escape(lang.replace("_", "-"))}">',
        "<head>",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>",
        # Without an icon of its own, a browser asks the server for one.
        '<link rel="icon" href="data:,">',
        f"<style>:root {{ color-scheme: {scheme}; {variables} }}</style>",
        *(_inline("style", path) for path in styles),
        "</head>",
        "<body>",
        body,
        f'<script type="application/json" id="data">{payload}</script>',
        *(_inline("script", path) for path in scripts),
        "</body>",
        "</html>",
    ]
    return "\n".join(lines) + "\n"


def _inline(tag: str, path: Path) -> str:
    return f"<{tag}>\n{path.read_text(encoding='utf-8')}</{tag}>"
