"""One self-contained HTML document: it opens from disk and asks for no other file."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup


def page(template: Path, theme: Any, **values: object) -> str:
    """Fills a template that extends `page.html`, which takes `words` and `data`.

    Its `styles` and `scripts` are paths from its folder. The styles can use the theme's colours,
    as in `var(--ink)`, and the scripts find `data` as JSON in the element `#data`.
    """
    loader = FileSystemLoader([template.parent, template.parents[1], Path(__file__).parent])
    environment = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)

    def inline(name: str) -> Markup:
        return Markup((template.parent / name).read_text(encoding="utf-8"))

    return environment.get_template(template.name).render(
        values, theme=asdict(theme), inline=inline
    )
