import click

from hanoi_anim.settings.catalogue import LESSON, SCENES


@click.command("list", epilog="Example: hanoi-anim list")
def command() -> None:
    """List the scenes and their ranges of disks."""
    click.echo(f"{'SCENE':17}{'DISKS':11}{'LESSON':8}SHOWS")
    for name, scene in SCENES.items():
        disks = "{0}-{2} ({1})".format(*scene.disks) if scene.disks else "-"
        chapter = str(LESSON.index(name) + 1) if name in LESSON else "-"
        click.echo(f"{name:17}{disks:11}{chapter:8}{scene.summary}")
