import io
import pprint

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_anim.notation.pegs import LETTERS, NUMBERS, PegNames
from hanoi_anim.notation.reading.listed import MAX_MOVES, UnreadableError
from hanoi_anim.notation.reading.reader import read_moves
from hanoi_anim.notation.reading.template import Template
from hanoi_anim.notation.writers import WRITERS
from hanoi_anim.puzzle.model import Move, Peg
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.support.errors import InputError
from tests.notation.formats import LINES, LISTS, Format, indented_json

THREE = list(moves(3))
pegs = st.sampled_from(Peg)
any_moves = st.lists(st.builds(Move, st.integers(1, 4), pegs, pegs), max_size=12)


def pairs(listed):
    return [(move.source, move.target) for move in listed]


def read(text, **options):
    return pairs(read_moves(text, **options).moves)


def refusal(text, **options):
    with pytest.raises(UnreadableError) as caught:
        read_moves(text, **options)
    return caught.value.cause, caught.value.at and caught.value.at.line


@pytest.mark.parametrize("style", LINES + LISTS, ids=lambda style: ascii(style.move))
def test_formats_of_programs_and_people(style):
    for disks in (2, 3, 4, 7):
        assert read(style.write(moves(disks), disks)) == pairs(moves(disks))


@settings(max_examples=400)
@given(st.sampled_from(LINES + LISTS), any_moves)
def test_a_faulty_list_is_read_as_written_or_refused(style, faulty):
    # The first two moves name all three pegs, so that 0 1 2 cannot be taken for 1 2 3.
    written = THREE[:2] + faulty
    assert read(style.write(THREE, 3)) == pairs(THREE)
    try:
        found = read(style.write(written, 4))
    except UnreadableError:
        return
    assert found == pairs(written)


@st.composite
def sentences(draw):
    noun = draw(st.sampled_from(["", "peg ", "la tour ", "Stab ", "zorp "]))
    leave, reach = draw(
        st.sampled_from([("from", "to"), ("de", "vers"), ("von", "nach"), ("desde", "hasta")])
    )
    quote = draw(st.sampled_from(["", "'", "**"]))
    halves = [f"{leave} {noun}{quote}{{s}}{quote}", f"{reach} {noun}{quote}{{t}}{quote}"]
    opening = draw(st.sampled_from(["", "{k}. ", "Step {k}: ", "[{k}] "]))
    opening += draw(st.sampled_from(["", "Move disk {d} ", "blick {z} ", "Move 1 disk "]))
    return Format(
        opening + " ".join(draw(st.permutations(halves))),
        draw(st.sampled_from(["A B C", "a b c", "1 2 3", "0 1 2", "gauche centre droite"])),
        draw(st.sampled_from(["", "Hanoi with {n} disks\n", "Number of disks: "])),
        after=draw(st.sampled_from(["", "\n", "\nDone in {m} moves.\n"])),
    )


@settings(max_examples=300)
@given(sentences(), any_moves)
def test_generated_sentences_are_read_whatever_the_moves(style, faulty):
    written = THREE[:3] + faulty
    assert read(style.write(written, 4)) == pairs(written)


@given(sentences(), st.integers(1, 5), st.data())
def test_a_mistyped_move_is_never_dropped(style, index, data):
    items = style.items(THREE)
    assert read(style.join(items, 3)) == pairs(THREE)
    place = data.draw(st.integers(0, len(items[index]) - 1))
    items[index] = items[index][:place] + "w" + items[index][place + 1 :]
    try:
        found = read(style.join(items, 3))
    except UnreadableError:
        return
    assert found == pairs(THREE)


@pytest.mark.parametrize("writer", WRITERS.values())
@pytest.mark.parametrize("disks", [1, 2, 5])
@pytest.mark.parametrize(
    ("names", "is_given"),
    [
        (NUMBERS, False),
        (LETTERS, False),
        (PegNames.parse("gauche,milieu,droite"), False),
        (PegNames.parse("#x,$,<b>"), True),
        (PegNames.parse("tour rouge,100,C"), True),
        (PegNames.parse("CAB"), True),
    ],
)
def test_what_solve_writes(writer, disks, names, is_given):
    out = io.StringIO()
    writer(out, moves(disks), names, 1)
    assert read(out.getvalue(), pegs=names if is_given else None) == pairs(moves(disks))


@pytest.mark.parametrize("keys", [None, ("disk", "from", "to")])
def test_an_item_may_span_lines(keys):
    listed = read_moves(indented_json(THREE, keys))
    assert pairs(listed.moves) == pairs(THREE)
    assert [move.line for move in listed.moves] == list(range(2, 37, 5))


def test_a_list_may_be_wrapped():
    named = [(move.source.name, move.target.name) for move in moves(5)]
    assert read(pprint.pformat(named, compact=True)) == pairs(moves(5))


@pytest.mark.parametrize("move", ["{d} {s} {t}", "{s} {t} {d}", "{s} {d} {t}", "{k} {d} {s} {t}"])
def test_bare_numbers_are_told_apart_by_how_they_vary(move):
    faulty = [Move(disk, target, Peg.B) for disk, _, target in THREE]
    for written in (THREE, faulty):
        assert read(Format(move, "1 2 3").write(written, 3)) == pairs(written)


def test_every_line_is_accounted_for():
    listed = read_moves("# 2 disques\n\n  x -> y\nhanoi(1, x -> z)\nx -> z\ny -> z\nFini\n")
    assert [(move.line, move.text) for move in listed.moves] == [
        (3, "x -> y"),
        (5, "x -> z"),
        (6, "y -> z"),
    ]
    assert [each.line for each in listed.passed_over] == [1, 4, 7]
    assert [each.line for each in listed.lookalikes] == [4]
    assert (listed.names, listed.declared_disks) == (("x", "y", "z"), 2)


@pytest.mark.parametrize(
    ("title", "disks"),
    [
        ("Nombre de disques : 4", 4),
        ("n = 4", 4),
        ("Move 4 disks from A to C", 4),
        ("First move 2 disks to B", None),
        ("if n == 2:", None),
        ("How many disks (1 to 12)?", None),
        ("At most 12 disks", None),
        ("2^n - 1 moves", None),
    ],
)
def test_a_title_may_give_the_number_of_disks(title, disks):
    assert read_moves(title + "\n" + Format("{s} -> {t}").write(THREE, 3)).declared_disks == disks


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (" \n", "empty", None),
        ("Hello\nworld\n", "no-moves", None),
        ("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2, 1] []\n", "positions", 3),
        ("move,disk,source,target\n", "no-moves", None),
        ("step;from;to\nn/a;1;3\n2;1;2\n3;3;2\n", "odd-line", 2),
        ("A -> C\nA -> D\nC -> B\n", "unknown-peg", 2),
        ("1 -> 3\n1 -> -1\n3 -> 2\n", "unknown-peg", 2),
        ("A -> C\nA - B\nC -> B\n", "odd-line", 2),
        ("A -> C\nB <- A\nC -> B\n", "odd-line", 2),
        ("A -> C\nA -> B\nC ->", "odd-line", 3),
        ("1 3\n1 2\n3", "odd-line", 3),
        ("Move from A to C\nMove from A to B\nMove fr\nKilled", "odd-line", 3),
        ("Move disk 1 from A to C\nMove a disk from A to C\n" * 2, "told-twice", 2),
        ("red -> green\nred -> blue\ngreen -> blue\n", "peg-order", None),
        ("A -> C\nA -> B\n... 5 more items\n", "elided", 3),
        ("X = [a-c, a-b, c-b, ... - ...|...]", "elided", 1),
        ("1 disk\nA -> C\n2 disks\nA -> B\nA -> C\nB -> C\n", "several-lists", 3),
        (Format("Move disk {d} to peg {t}", "1 2 3").write(THREE, 3), "fields", 1),
        (Format("{d} -> {t}", "1 2 3").write(THREE, 3), "fields", 1),
        ("1 1 3\n", "fields", 1),
        pytest.param("A -> C\n" + "x" * 5000, "long-line", 2, id="long"),
    ],
)
def test_doubt_is_a_refusal(text, cause, line):
    assert refusal(text) == (cause, line)


@pytest.mark.parametrize(
    "style",
    [
        Format("{t}へ{s}から移動"),
        Format("{t}に{s}の円盤を移動"),
        Format("円盤{d}を{s}から{t}へ", "左 中央 右"),
        Format("{t}로 {s}에서 이동"),
        Format("Mettre en {t} le disque pris en {s}"),
        Format("Put disk {d} on {t}, taking it off {s}"),
        Format("{t} reçoit {s}"),
        Format("Coup n°{k} : {s} vers {t}"),
        Format("Disque n°{d} : tour n°{s} -> tour n°{t}", "1 2 3"),
        Format("Mova o disco {d} da haste {s} para a haste {t}", "a b c"),
        Format("Move disk{d}from{s}to{t}"),
        Format("{s} -> {t}", "\u0410 \u0412 \u0421"),
        Format("{s} -> {t}", "fromPeg auxPeg toPeg"),
    ],
    ids=lambda style: ascii(style.move),
)
def test_the_words_give_the_direction_even_if_every_move_is_backwards(style):
    for written in (THREE, [Move(disk, target, source) for disk, source, target in THREE]):
        assert read(style.write(written, 3)) == pairs(written)


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        ("Move the largest disk from A to B\n", "", 1),
        ('print("Move disk 1 from A to B")\n', "", 1),
        ("", "\nThe key is to move disk 3 from A to B.", 8),
    ],
)
def test_a_remark_around_the_list_is_not_counted_as_a_move(before, after, line):
    style = Format("Move disk {d} from {s} to {t}", before=before, after=after)
    assert refusal(style.write(THREE, 3)) == ("odd-line", line)


@pytest.mark.parametrize("index", [0, 6])
@pytest.mark.parametrize("move", ["Move disk {d} from rod {s} to rod {t}", "Pasar de {s} a {t}"])
def test_a_first_or_last_move_cut_at_either_end_is_pointed_out(move, index):
    items = Format(move).items(THREE)
    whole = items[index]
    assert read("\n".join(items)) == pairs(THREE)
    for length in range(4, len(whole)):
        for items[index] in (whole[:length], whole[-length:]):
            try:
                listed = read_moves("\n".join(items))
            except UnreadableError:
                continue
            assert index + 1 in [each.line for each in (*listed.moves, *listed.lookalikes)]


def test_names_in_an_unknown_order_need_the_teacher():
    text = Format("{s} -> {t}", "rouge vert bleu").write(THREE, 3)
    assert read(text, pegs=PegNames.parse("Rouge,Vert,Bleu")) == pairs(THREE)


@pytest.mark.parametrize(
    ("style", "template"),
    [
        (Format("{t} {s}"), "{target} {source}"),
        (Format("{s}{t}", "1 2 3", between=" "), "{source}{target}"),
        (Format("{s} {t}", "0 1 2", between=" "), "{source} {target}"),
        (Format("({d})  *{t}* ${s}"), "({disk}) *{target}* ${source}"),
        (Format("{s} -> {t}", before="Then A -> B\n"), "^{source} -> {target}"),
        (Format("{k}/{t}/{s}", "left middle right"), "{step}/{target}/{source}"),
    ],
)
def test_a_template_settles_it(style, template):
    assert read(style.write(THREE, 3), template=Template(template)) == pairs(THREE)


def test_a_template_reports_the_moves_that_it_misses():
    listed = read_moves("A -> C\nA - B\nC -> B\n", template=Template("{source} -> {target}"))
    assert [each.line for each in listed.lookalikes] == [2]
    assert refusal("A C", template=Template("{source} -> {target}")) == ("template", 1)


@pytest.mark.parametrize("text", ["{source}", "{from} {target}", "{source} {target} {target}"])
def test_a_template_needs_its_fields(text):
    with pytest.raises(InputError):
        Template(text)


@pytest.mark.slow
def test_the_limit_on_moves():
    assert len(read_moves("A -> C\n" * MAX_MOVES).moves) == MAX_MOVES
    assert refusal("A -> C\n" * (MAX_MOVES + 1)) == ("too-many-moves", None)


@settings(max_examples=300)
@given(st.text("ABCa123 ->←,;:[](){}\n\"'.#éto²٣\x1b", max_size=60))
def test_any_text_is_read_or_refused(text):
    assert read("A -> C\nA -> B") == pairs(THREE[:2])
    try:
        listed = read_moves(text)
    except UnreadableError:
        return
    assert all(1 <= move.line <= text.count("\n") + 1 for move in listed.moves)
