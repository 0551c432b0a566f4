"""The platforms' own sheets, and a colleague's marks."""

import asyncio
import csv

import pytest

from guesser.homework.assignment import Assignment
from guesser.homework.marking import handouts
from guesser.homework.marking.entries import Entry
from guesser.homework.marking.feedback import feedback
from guesser.homework.marking.gradebook import fill_in, grade_columns
from guesser.homework.marking.marks import Own, mark_all
from guesser.homework.marking.own_marks import merge
from guesser.homework.marking.students import Handin, Student
from guesser.homework.marking.tables import Grid
from guesser.homework.sentences import CodeError
from guesser.logic.rules import Span

MOODLE = """\
ID,"Vollständiger Name",Status,Gruppe,Bewertung,Bestwertung,"Feedback als Kommentar"
Teilnehmer/in12,"Zoë Müller",Abgegeben,Pandas,{},"20,00",{}
Teilnehmer/in13,"Bo Li",Abgegeben,Owls,{},"20,00","zwei
Zeilen"
Teilnehmer/in14,"Cy Oh",Abgegeben,Owls,{},"20,00",
"""
CANVAS = """\
Student,ID,SIS User ID,Section,Week 3 (11),Week 4 (12345),Current Score
    Points Possible,,,,5.00,10.00,(read only)
"Lee, Ann",222,333,A,4.00,{},80.00
"Lee, Ann",333,222,A,5.00,{},100.00
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Week 4 [Total Pts: 50 Score] |409586"
"Smith"\t"Jo"\t"J_Smith"\t"{}"
"""
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Week 4 Points Grade <Numeric MaxPoints:8>,End-of-Line Indicator
#001,Núñez Díaz,José,{},#
#002,Lee,Ann,3,#
#003,Lee,Ann,,#
"""


def filled(text, grades, encoding="utf-8"):
    sheet = Grid("a.csv", text.encode(encoding))
    column, out_of = max(grade_columns(sheet).items())
    contents, remarks = fill_in(sheet, grades, column, out_of)
    return contents.decode(encoding), " ".join(remarks)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("form", ["{}", "sep=,\n{}\n,,\n", "Woche 4,,,,,,\n\n{}"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_moodles_worksheet_comes_back_as_it_went_but_for_the_marks(encoding, form, line_end):
    sheet = form.format(MOODLE).replace("\n", line_end)
    grades = {
        Student("Zoe Muller-Ng", "12", "moodle"): (0.675, '=Schön, "a" <b>'),
        Student("Bo Li", "13", "moodle"): (None, ""),
        Student("Cy Oh", "99", "moodle"): (1, ""),
    }
    text, remarks = filled(sheet.format("", "", '"3,00"', ""), grades, encoding)
    assert text == sheet.format('"13,50"', '"\'=Schön, ""a"" &lt;b>"', '"3,00"', "")
    for words in (
        "as they were: Bo Li (13)",
        "another: Cy Oh (99)",
        "class: Teilnehmer/in14 Cy Oh",
    ):
        assert words in remarks


def test_a_groups_mark_goes_to_its_members_and_not_to_the_person_with_its_number():
    text, _remarks = filled(MOODLE.format(*[""] * 4), {Student("Owls", "12", "moodle"): (0.5, "")})
    assert text == MOODLE.format("", "", '"10,00"', '"10,00"')


def test_canvas_goes_by_its_own_id_and_blackboard_by_the_user_name():
    grades = {Student("leeann", "222", "canvas"): (0.5, ""), Student("x", "333", "canvas"): (1, "")}
    text, remarks = filled(CANVAS.format("", "7.00"), grades)
    assert text == CANVAS.format("5.00", "10.00")
    assert "Points Possible" not in remarks
    grades = {Student("Jo Smith", "j_smith", "blackboard"): (0.9, "")}
    assert filled(BLACKBOARD.format(""), grades, "utf-16")[0] == BLACKBOARD.format("45.00")


@pytest.mark.parametrize(
    "order", [(0, 1, 2, 3, 4, 5, 6), (0, 5, 1, 2, 3, 4, 6), (5, 4, 3, 2, 1, 0, 6), (0, 2, 5, 1, 6)]
)
def test_a_row_with_no_work_is_listed_in_any_order_of_the_columns(order):
    rows = [*csv.reader(CANVAS.format("", "").splitlines())]
    rows.insert(2, ["Oh", "444", "", "B", "", "", "0.00"])
    text = "".join(";".join(row[index] for index in order) + "\n" for row in rows)
    sheet = Grid("a.csv", text.encode())
    column = order.index(5)
    assert grade_columns(sheet)[column] == 10
    grades = {Student("a", "222", "canvas"): (1, ""), Student("b", "333", "canvas"): (1, "")}
    listed = fill_in(sheet, grades, column, 10).remarks[-1].partition("class: ")[2]
    assert "444" in listed
    assert "Points" not in listed


def test_a_plain_list_of_names_has_its_rows_with_no_work_listed():
    sheet = Grid("a.csv", b"Name,Mark\nCy Oh,\nAnn Lee,\n")
    remarks = fill_in(sheet, {Student("Ann Lee", "", ""): (1, "")}, 1, 10).remarks
    assert remarks[-1].endswith("class: Cy Oh")


def test_with_no_ids_a_name_must_fit_one_row():
    names = ["Jose Nunez Diaz", "Ann Lee"]
    grades = {Student(name, "", "brightspace", "2"): (0.5, "") for name in names}
    text, remarks = filled(BRIGHTSPACE.format(""), grades)
    assert text == BRIGHTSPACE.format("4.00")
    assert "another: Ann Lee" in remarks
    twins = {Student(names[0], "", "brightspace", n): (1, "") for n in "12"}
    assert filled(BRIGHTSPACE.format(""), twins)[0] == BRIGHTSPACE.format("")


@pytest.mark.parametrize("data", [b"", b"one column\n1\n", b"PK\3\4\0\0,\n\1,\0"])
def test_what_is_no_table_is_refused(data):
    with pytest.raises(CodeError, match="CSV"):
        Grid("a.xlsx", data)


def marks_of(**own):
    marks = {}
    students = [(Student(name), Handin([Entry("a.pdf")])) for name in own]
    assignment = Assignment("find", Span(1, 9))

    def done(mark):
        marks[mark.student] = mark._replace(own=own[mark.student.name])

    asyncio.run(mark_all(students, assignment, [None], done))
    return marks


@pytest.mark.parametrize("point", ".,")
def test_a_colleagues_marks_fill_the_gaps_and_show_the_conflicts(point):
    mine = marks_of(a=Own(0.425), b=Own(0.5, "x\ny"), c=Own(), d=Own(1), e=Own())
    theirs = marks_of(a=Own(None, "-1"), b=Own(0.5, "x\ny"), c=Own(0.125), d=Own(0), z=Own(1))
    theirs |= {s: m._replace(work="0") for s, m in marks_of(e=Own(1)).items()}
    table = handouts.marks_csv(
        map(handouts.row, theirs.values()), Assignment("find", Span(1, 9)), point
    )
    taken, conflicts, unknown = merge(Grid("marks.csv", table), mine)
    assert taken == {Student("a"): Own(0.425, "-1"), Student("c"): Own(0.125)}
    assert conflicts == [(Student("d"), Own(0), False), (Student("e"), Own(1), True)]
    assert unknown == ["z"]


def test_feedback_does_not_contradict_the_teachers_mark():
    (mark,) = marks_of(a=Own(0.425)).values()
    assert feedback(mark).decode().endswith("Your teacher has set your mark: 42.5%\n")
