import click

from hanoi_anim.cli.flags import SettingsCommand, run_option
from hanoi_anim.settings.request import Request
from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError


@click.command("check", SettingsCommand, epilog="Example: hanoi-anim check -n 4 class/*.txt")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="One JSON object a file, one a line.")
@run_option()
def command(request: Request, files: tuple[str, ...], as_json: bool, runs_code: bool) -> int:
    """Check the moves that students' programs printed or, with --run, the programs.

    A FILE of - is standard input. The exit status is 0 if every file solves the puzzle, 1 if one
    does not, and 2 if one is unreadable.
    """
    from hanoi_anim.marking import output
    from hanoi_anim.marking.mark import STANDARD_INPUT
    from hanoi_anim.marking.mark_file import mark_files
    from hanoi_anim.marking.task import task_for

    if files.count(STANDARD_INPUT) > 1:
        raise InputError("Standard input can be read only once. Give - once.")
    task, words = task_for(request, runs_code), request.words
    has_table = len(files) > 1 and not as_json
    rows, status = [], 0
    for report in mark_files(files, task, words):
        echo(output.as_json(report, runs_code) if as_json else output.as_text(report, words))
        status = max(status, report.status)
        if has_table:
            echo()
            rows.append(output.Row.of(report, words))
    if has_table:
        echo("\n".join(output.class_table(rows, words, runs_code)))
    return status
