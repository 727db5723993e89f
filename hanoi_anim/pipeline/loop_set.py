"""Every loop as a GIF, in one folder, with their alt texts."""

from pathlib import Path

from hanoi_anim.pipeline.clip import drop_the_words, drop_what_the_format_lacks, write_gif
from hanoi_anim.pipeline.jobs import canvas_for, refuse_the_useless, scene_job
from hanoi_anim.pipeline.run import running
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.settings.catalogue import IN_THE_TEMPLE, LOOPS, SCENES, SceneInfo
from hanoi_anim.settings.options import Options
from hanoi_anim.settings.request import Request
from hanoi_anim.stage.context import Context
from hanoi_anim.support.console import echo
from hanoi_anim.support.files import MEDIA

_SET = (SCENES["solution"], *LOOPS)


def loop_set(request: Request, folder: Path | None) -> list[Path]:
    folder = folder or MEDIA / "loops"
    with running(request) as run:
        if not request.is_typed("rules"):
            run.options = run.options.without("rules")
        rules = run.options.rules
        # The loops that cannot follow these rules would contradict those that do.
        scenes = [scene for scene in _SET if scene.follows(rules)]
        refuse_the_useless(run, scenes)
        drop_the_words(run)
        drop_what_the_format_lacks(run, "gif")
        for_all, jobs = run.options, {}
        for scene in scenes:
            run.options = _options_for(scene.under(rules), for_all)
            job = scene_job(run, scene, canvas_for(run, scene.gif_rate), Context())
            run.outputs.draft(path := folder / f"{scene.name}.gif")
            jobs[path] = job
        run.outputs.beside(folder / "alt-texts.txt")
        for path, job in jobs.items():
            write_gif(run, job, path)
        texts = []
        for path, job in jobs.items():
            start, usual = job.options.start, job.scene.under(rules).default_disks
            disks = run.words.disks(start.disks if start else job.options.disks or usual)
            variant = "" if rules is Rules.CLASSIC else f"_{rules}"
            text = run.words(f"alt.{job.scene.name}{variant}", disks=disks)
            texts.append(f"{path.name}\n{text}\n")
        run.outputs.write(folder / "alt-texts.txt", "\n".join(texts))
    return list(run.outputs.paths)


def _options_for(scene: SceneInfo, options: Options) -> Options:
    options = options.updated({"bare": True})
    if scene.name in IN_THE_TEMPLE:
        options = options.without("background")
    if scene.disks and options.disks is not None:
        fewest, _, most = scene.disks
        if (disks := min(max(options.disks, fewest), most)) != options.disks:
            echo(f"'{scene.name}' takes {fewest} to {most} disks, so it shows {disks}.", err=True)
            return options.updated({"disks": disks})
    return options
