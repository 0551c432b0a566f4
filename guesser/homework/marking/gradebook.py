"""A platform's own sheet, with one column filled in. It goes by the cells, not by the headings."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from guesser.homework.marking.handouts import as_a_cell
from guesser.homework.marking.students import Student, folded, words_of
from guesser.homework.marking.tables import Grid, number_in
from guesser.text.language import _, ngettext, translatable
from guesser.text.layout import series

_PARTICIPANT = r"[^\d@#]+\d+"  # in Moodle's worksheet: "Participant 123", "Teilnehmer/in123"
_GRADE = r"\(\d+\)$|\[Total Pts: |Points Grade"  # a heading in Canvas, Blackboard and Brightspace
_MOST = r"(?:Total Pts: (?:up to )?|MaxPoints:)(\d+(?:[.,]\d+)?)"
_COMMENTS = r"(?i)^(?!.*format).*(feedback|comm?ent|komment|retroa|评语|反馈|تعليق|ملاحظات)"

Rows = dict[Student, list[int]]
Grades = Mapping[Student, tuple[float | None, str]]  # each score from 0 to 1, and the comment


class Filled(NamedTuple):
    """The file, and what there is to say of it."""

    contents: bytes
    remarks: list[str]


def _participants(sheet: Grid) -> list[str]:
    """Return the number of each row in Moodle's worksheet. Another sheet has none."""
    for cells in map(sheet.column, range(len(sheet.headings))):
        starts = Counter(re.sub(r"\d+$", "", c) for c in cells if re.fullmatch(_PARTICIPANT, c))
        is_own = len({*cells} - {""}) == sum(map(bool, cells))  # unlike "Group 1"
        for start, count in starts.most_common(1):
            if len(start) > 2 and 2 * count > len(cells) and is_own:
                return [cell.removeprefix(start) for cell in cells]
    return []


def _who(sheet: Grid, row: list[str]) -> list[str]:
    """Return the cells that may say whose row it is, wherever they stand."""
    cells = zip(sheet.headings, row, strict=True)
    return [c for heading, c in cells if c and c[0] != "(" and not re.search(_GRADE, heading)]


def _rows_of_no_one(sheet: Grid) -> list[int]:
    """Return the rows that Canvas puts above its students, such as "Points Possible"."""
    sizes = [len(_who(sheet, row)) for row in sheet.body[:3]]
    has_grades = any(re.search(_GRADE, heading) for heading in sheet.headings)
    is_wide = has_grades and len(_who(sheet, sheet.headings)) > 1
    return [index for index, size in enumerate(sizes) if size < 2 and is_wide]


def grade_columns(sheet: Grid) -> dict[int, float | None]:
    """Return the columns that seem to be for marks, each with its points if the sheet has them."""
    found: dict[int, float | None] = {}
    no_one = _rows_of_no_one(sheet)
    for index, heading in enumerate(sheet.headings):
        cells, in_heading = sheet.column(index), re.search(_MOST, heading)
        if re.search(_GRADE, heading):
            points = [in_heading[1]] if in_heading else [cells[row] for row in no_one]
            found[index] = next(filter(None, map(number_in, points)), None)
        elif index > 1 and len(set(cells)) == 1 and number_in(cells[0]) and _participants(sheet):
            return {index - 1: number_in(cells[0])}  # the maximum stands after the grade
    return found


def columns_named(sheet: Grid, name: str) -> list[int]:
    """Return the columns with this heading or, if there are none, those that begin with it."""
    headings, wanted = list(map(folded, sheet.headings)), folded(name.strip())
    same = [index for index, heading in enumerate(headings) if heading == wanted]
    return same or [n for n, heading in enumerate(headings) if heading.startswith(wanted)]


def why_not_out_of(out_of: float | None, most: float | None) -> str:
    """Say what is wrong with the points for a full mark. Moodle skips one that is too high."""
    if not out_of:
        return _("Give the points for a full mark, as a number above 0.")
    return _("The sheet allows {n} points at most.", n=most) if most and out_of > most else ""


def fill_in(sheet: Grid, grades: Grades, column: int, out_of: float) -> Filled:
    """Write each mark and comment in its student's rows. With no mark, a cell stays as it is."""
    rows, by_name = _rows_of(sheet, list(grades), column)
    later = range(column + 1, len(sheet.headings))
    comments = [n for n in later if re.search(_COMMENTS, sheet.headings[n])]
    comments = [n for n in comments if not re.search(_GRADE, sheet.headings[n])]
    point, written = _decimal_sign(sheet), 0
    for student, own in rows.items():
        score, comment = grades[student]
        for row in own:
            if score is not None:
                sheet.set(row, column, f"{min(score * out_of, out_of):.2f}".replace(".", point))
                written += 1
            if comment and comments:  # which the platform takes for HTML
                sheet.set(row, comments[-1], re.sub(r"<(?=[\w/!])", "&lt;", as_a_cell(comment)))
    done = ngettext(
        "{count} mark is filled in, under {column}.",
        "{count} marks are filled in, under {column}.",
        written,
        column=sheet.headings[column],
    )
    return Filled(sheet.as_bytes(), [done, *_left_over(sheet, grades, rows, by_name)])


def _left_over(sheet: Grid, grades: Grades, rows: Rows, by_name: list[Student]) -> list[str]:
    """List whoever needs a second look, on either side."""
    taken = {row for own in rows.values() for row in own}
    taken.update(_rows_of_no_one(sheet))
    others = [_who(sheet, row) for index, row in enumerate(sheet.body) if index not in taken]
    unmarked = [student for student in rows if grades[student][0] is None]
    lists = {
        translatable("Found by name, since there is no id: {names}"): [*map(_label, by_name)],
        translatable("No mark yet, so left as they were: {names}"): [*map(_label, unmarked)],
        translatable("Not found in the sheet, or not told apart from another: {names}"): [
            _label(student) for student in grades if student not in rows
        ],
        translatable("In the sheet, but with no work in this class: {names}"): [
            " ".join(cells[:2]) for cells in others if cells
        ],
    }
    return [_(text, names=series(names)) for text, names in lists.items() if names]


def _label(student: Student) -> str:
    return (
        f"{student.name} ({student.id})" if student.id not in ("", student.name) else student.name
    )


def _decimal_sign(sheet: Grid) -> str:
    """Return the sign that the sheet's own numbers have or, with none, that suits its separator."""
    numbers = (re.fullmatch(r"\d{1,4}([.,])\d+", cell) for row in sheet.body for cell in row[2:])
    signs = Counter(number[1] for number in numbers if number)
    return signs.most_common(1)[0][0] if signs else "," if sheet.separator == ";" else "."


def _rows_of(sheet: Grid, students: list[Student], column: int) -> tuple[Rows, list[Student]]:
    """Return the rows of each student who can be found, and those who were found by name."""
    groups = _by_group(sheet, students, column)
    people = [student for student in students if student not in groups]
    by_id, has_ids = _by_id(sheet, people)
    nameless = [student for student in people if not (has_ids and student.id)]
    by_name = _by_name(sheet, nameless, column)
    taken = {row for own in (by_id | groups).values() for row in own}
    by_name = {student: own for student, own in by_name.items() if own[0] not in taken}
    return groups | by_id | by_name, list(by_name)


def _by_group(sheet: Grid, students: list[Student], column: int) -> Rows:
    """Find the members of Moodle's groups. A group's number may also be some person's."""
    members = defaultdict(list)
    for index, row in enumerate(sheet.body if _participants(sheet) else []):
        for cell in {*map(_plain, row[2:column])} - {"", _plain(row[1])}:
            members[cell].append(index)
    own = [each for each in students if each.platform.startswith("moodle")]
    return {each: members[_plain(each.name)] for each in own if _plain(each.name) in members}


def _by_id(sheet: Grid, students: list[Student]) -> tuple[Rows, bool]:
    """Find students in the column that has most of their ids. Also tell if there is any such."""
    ids = {_plain_id(each.id): each for each in students if each.id and each.platform}
    if any(student.platform == "moodle" for student in ids.values()):
        columns = [*filter(None, [_participants(sheet)])]
    else:
        others = [n for n, text in enumerate(sheet.headings) if not re.search(_GRADE, text)]
        enough = max(min(len(ids), len(sheet.body)) / 2, 1)  # or they may be there by chance
        columns = [sheet.column(n) for n in others if _has(sheet.column(n), ids) >= enough]
    best = max(columns, key=lambda cells: _has(cells, ids), default=[])
    found: Rows = defaultdict(list)
    for index, cell in enumerate(map(_plain_id, best)):
        if cell in ids:
            found[ids[cell]].append(index)
    return dict(found), bool(columns)


def _has(cells: list[str], ids: Iterable[str]) -> int:
    return len({*map(_plain_id, cells)}.intersection(ids))


def _plain_id(text: str) -> str:
    return text.casefold().lstrip("#0").removesuffix(".0") or text  # as a spreadsheet spoils it


def _by_name(sheet: Grid, students: list[Student], column: int) -> Rows:
    """Find each student whose name fits one row, which fits no other student."""
    rows = defaultdict(set)
    for index, row in enumerate(sheet.body):
        cells = [cell.partition("@")[0] for cell in row[:column]]
        for text in [*cells, *map(" ".join, pairwise(cells))]:
            for spelling in _spellings(text):
                rows[spelling].add(index)
    fitting = {each: set().union(*(rows[s] for s in _spellings(each.name))) for each in students}
    claims = Counter(row for own in fitting.values() for row in own)
    return {
        each: [*own] for each, own in fitting.items() if len(own) == claims[min(own or [-1])] == 1
    }


def _spellings(name: str) -> set[str]:
    """Return a name's letters, from each of its words round: the family name may stand first."""
    words = words_of(name)[:8]
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _plain(name: str) -> str:
    return "".join(words_of(name))
