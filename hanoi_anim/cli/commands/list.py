import click

from hanoi_anim.settings.catalogue import LESSON, LOOPS, SCENES, SceneInfo


@click.command("list", epilog="Example: hanoi-anim list")
def command() -> None:
    """List the scenes, the loops, and their ranges of disks."""
    click.echo(f"{'SCENE':17}{'DISKS':11}{'LESSON':8}SHOWS")
    for name, scene in SCENES.items():
        chapter = str(LESSON.index(name) + 1) if name in LESSON else "-"
        if scene not in LOOPS:
            click.echo(f"{name:17}{_disks(scene):11}{chapter:8}{scene.summary}")
    click.echo(f"\n{'LOOP':17}{'DISKS':11}SHOWS")
    click.echo(f"{'solution --bare':17}{_disks(SCENES['solution']):11}The board alone")
    for loop in LOOPS:
        click.echo(f"{loop.name:17}{_disks(loop):11}{loop.summary}")


def _disks(scene: SceneInfo) -> str:
    return "{0}-{2} ({1})".format(*scene.disks) if scene.disks else "-"
