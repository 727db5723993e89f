"""Pegs' names, where there is little room for them."""

import pytest

from hanoi_anim.notation.pegs import PegNames


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("gauche,milieu,droite", "g m d"),
        ("peg A,peg B,peg C", "A B C"),
        ("T1,T2,T3", "1 2 3"),
        ("source,spare,target", "so sp ta"),
        ("depart,detour,destination", "dep det des"),
        ("Marseille,Montpellier,Montauban", "Me Mr Mn"),
        ("peg9,peg10,peg11", "1 2 3"),
        ("peg10,peg11,peg12", "1 2 3"),
        ("tigeA,tigeB,tige10", "1 2 3"),
        ("T100,T110,T120", "1 2 3"),
        ("n15,n25,n35", "n15 n25 n35"),
        ("start01,spare02,end03", "st sp en"),
        ("tour gauche,tour milieu,tour droite", "1 2 3"),
    ],
)
def test_short_names_tell_the_pegs_apart(names, short):
    assert PegNames.parse(names).short.names == tuple(short.split())
