"""Marking a class in the page."""

import re
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from support.classes import GOOD, STUCK, rows_of, with_spoilers, zipped
from support.game import Game
from support.generated import ROOT
from support.homework import UNREADABLE, model

CLASS = {
    "Zoë_1_assignsubmission_file/game.zip": zipped(
        {"main.py": "from p import g\ng.main()", "p/g.py": GOOD}
    ),
    "Ben_2_assignsubmission_file/game.py": STUCK,
    "<b>Cy_3_assignsubmission_file/work.pdf": "%PDF",
    "Dora_4_assignsubmission_file/game.py": "import a_window\nwhile a_window.is_open: pass",
}
QUERY = "mode=mark&task=play-again&max=20"


def marked(game, count):
    game.says(f"{count} students are marked.", timeout=90_000)


def has_names(game, *names):
    expect(game.page.get_by_role("rowheader").get_by_role("button")).to_have_text(names)


def download(game, label, folder):
    with game.page.expect_download() as offered:
        game.press(f"Download the {label}")
    offered.value.save_as(file := folder / offered.value.suggested_filename)
    return file


def test_a_teacher_marks_a_class_and_gets_what_the_terminal_gives(visit, page, tmp_path):
    game = visit("mode=lab&task=play-again&max=20")
    page.get_by_role("link", name="mark a class").click()
    expect(page.get_by_text("nothing leaves this computer")).to_be_visible()
    game.hand_in(CLASS)
    marked(game, 4)
    has_names(game, "Dora", "<b>Cy", "Ben", "Zoë")
    expect(page.get_by_role("region", name="at a glance")).to_contain_text(
        "Passed: 1. Failed: 1. Not judged: 1."
    )

    (tmp_path / "class.zip").write_bytes(zipped(CLASS))
    flags = ["--task=play-again", "--max=20", f"--out={tmp_path}/t"]
    subprocess.run(
        [sys.executable, "-m", "guesser", "mark", tmp_path / "class.zip", *flags], cwd=ROOT
    )
    for label in ("marks", "summary"):
        file = download(game, label, tmp_path)
        assert file.read_bytes() == (tmp_path / "t" / file.name).read_bytes()

    game.press("Student")
    has_names(game, "<b>Cy", "Ben", "Dora", "Zoë")
    game.press("Student")
    has_names(game, "Zoë", "Dora", "Ben", "<b>Cy")

    game.press("Zoë")
    expect(page.get_by_role("list", name="p/g.py")).to_contain_text("def main")
    game.press("Run")
    game.send("8")
    game.prints("Is it 4?")
    game.press("Next")
    game.says("Dora")
    page.get_by_label("Your mark").fill("101")
    expect(page.get_by_text("Choose a number from 0 to 100")).to_be_visible()
    page.get_by_label("Your mark").fill("85")
    page.get_by_label("Comment for the student").fill("=Nice turtle")
    game.press("Next")
    game.press("Replay in the console")
    game.prints("Is it 7?")
    game.press("Back to the class")
    expect(game.button("Ben")).to_be_focused()
    di = next(row for row in rows_of(download(game, "marks", tmp_path)) if row["student"] == "Dora")
    assert (di["score"], di["marked_by"], di["comment"]) == ("0.85", "teacher", "'=Nice turtle")
    with zipfile.ZipFile(download(game, "feedback", tmp_path)) as feedback:
        assert (
            "your mark: 85%" in feedback.read("Dora_4_assignsubmission_file_feedback.txt").decode()
        )

    page.get_by_role("link", name="Lab").click()
    game.run("print('the lab has its console back')")
    game.prints("console back")
    page.go_back()
    marked(game, 4)


def test_a_weeks_marking(visit, page, context, url, tmp_path):
    game = visit(QUERY)
    game.hand_in(CLASS)
    game.says("2 rows need you.", timeout=90_000)
    game.press("Settle the open rows")
    page.keyboard.type("110\n")
    game.says("Dora")
    page.get_by_label("Your mark").fill("42.5")
    page.keyboard.press("Enter")
    game.says("<b>Cy")
    with page.expect_download() as offered:
        game.press("Open work.pdf")
    assert offered.value.path().read_bytes() == b"%PDF"
    page.go_back()
    game.says("1 row needs you.")
    page.get_by_label("Task to mark").select_option("computer")
    game.says("1 row needs you.", timeout=90_000)
    expect(page.get_by_role("row", name="Dora")).to_contain_text("42.5%Set by you")

    tab = context.new_page()  # as on the next day
    tab.goto(f"{url}?mode=mark")
    other = Game(tab).ready()
    other.says("1 row needs you.")
    assert "task=computer" in tab.url and "max=20" in tab.url
    expect(tab.locator("iframe")).to_have_count(0)  # so nothing was checked again
    other.press("Dora")
    tab.get_by_label("Comment for the student").fill("A window")
    other.press("Back to the class")
    for each in (game, other):
        dora = rows_of(download(each, "marks", tmp_path))[2]
        assert (dora["student"], dora["score"], dora["comment"]) == ("Dora", "0.4250", "A window")
        expect(each.page.get_by_text("1 student has no mark yet")).to_be_visible()

    game.hand_in(b"PK", "other.zip")
    game.says("other.zip cannot be opened")
    game.hand_in({"Dora_4_assignsubmission_file/game.py": GOOD}, "late.zip")
    for each in (game, other):
        row = each.page.get_by_role("row", name="Dora")
        expect(row).to_contain_text("For the older, you set: 42.5%", timeout=90_000)
        each.says("2 rows need you.")

    theirs = "student;file;verdict;score;id;marked_by;comment\n"
    theirs += "<b>Cy;;missing;0,3;3;teacher;Seen\nDora;game.py;works;0,9;4;teacher;\n"
    game.press("Dora")
    page.get_by_label("Your mark").fill("80")
    game.press("Back to the class")
    game.hand_in(theirs.encode(), "marks.csv")
    expect(
        page.get_by_text("Dora has two marks. Yours: 80%. Your colleague's: 90%.")
    ).to_be_visible()
    game.press("Take theirs")
    game.says("4 students are marked.")

    sheet = (
        "ID;Name;Bewertung;Bestwertung;Feedback als Kommentar\r\nTeilnehmer/in3;Cy;{};20,00;{}\r\n"
    )
    sheet += "Teilnehmer/in4;Dora;{};20,00;\r\nTeilnehmer/in9;Zoë;5,00;20,00;\r\n"
    file = {
        "name": "w.csv",
        "mimeType": "text/csv",
        "buffer": sheet.format(*"   ").encode("cp1252"),
    }
    page.get_by_label("Gradebook").set_input_files(file)
    expect(page.get_by_text("from another: Ben (2), Zoë (1)")).to_be_visible()
    filled = download(game, "filled-in", tmp_path).read_bytes().decode("cp1252")
    assert filled == sheet.format("6,00", "Seen", "18,00")

    game.press("Show the class")
    game.says("1 student")
    expect(page.get_by_role("group", name="funnel")).to_be_visible()
    assert not re.search("Ben|Dora|Zoë", page.locator("body").inner_text())
    game.press("Back to the class")
    game.press("Forget this class")
    other.says("Drop the submissions here.")
    assert page.evaluate("localStorage.length") == 0
    other.reload().says("Drop the submissions here.")
    game.press("Bring it back")
    expect(page.get_by_role("row", name="Dora")).to_contain_text("90%", timeout=90_000)


def test_the_teacher_is_asked_about_a_layout_a_range_a_choice_and_another_class(play):
    game = play("mode=mark&task=player")
    ten = model("hot-and-cold").replace("LOWEST = 0", "LOWEST = 1").replace("= 100", "= 10")
    game.hand_in(
        {f"{group}/{name}.py": f"{ten}#{name}" for group, name in ("ma", "mb", "tc", "td")}
    )
    game.says("2 rows need you.", timeout=90_000)
    game.press("Switch to that range")
    expect(game.page.get_by_text("on 1 to 10.")).to_be_visible()
    game.page.get_by_role("button", name="m", exact=True).click(timeout=60_000)
    game.press("b.py")
    game.press("Mark this file")
    game.press("Back to the class")
    expect(game.page.get_by_role("row", name="m Works")).to_contain_text("100%b.py")
    game.press("Read each folder as a group")
    game.says("Works: 4.", timeout=60_000)
    game.hand_in({f"{name}.py": "" for name in "abcd"}, "week5.zip")
    expect(game.page.get_by_text("may be another class or another week")).to_be_visible()
    game.says("Works: 4.")
    game.press("in place of this class")
    game.says("Missing: 4.")


def test_no_program_spoils_another_and_marking_can_stop_and_go_on(visit, page, tmp_path):
    page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })")
    game = visit(QUERY)
    files = with_spoilers()
    game.hand_in(files)
    page.get_by_role("rowheader").first.wait_for(timeout=60_000)
    game.press("Stop")
    game.says("not marked yet")
    expect(game.button("Download the marks")).to_be_hidden()
    game.press("Go on marking")
    marked(game, len(files))
    rows = rows_of(download(game, "marks", tmp_path))
    assert [
        row for row in rows if (row["verdict"] == "works") != row["student"].endswith("then")
    ] == []


def test_the_single_file_takes_a_folder_and_dropped_files_and_names_the_right_task(
    page, single_file, tmp_path
):
    for name in ("week-4-anna", "week-4-ben"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.py").write_text(GOOD)
    page.goto(f"{single_file}?mode=mark&max=20")
    game = Game(page).ready()
    page.get_by_label("Choose a folder").set_input_files(tmp_path)
    marked(game, 2)
    has_names(game, "anna", "ben")
    game.press("Switch to that task")
    game.says("Works: 2.", timeout=60_000)

    dropped = page.evaluate_handle(
        """(code) => {
          const transfer = new DataTransfer();
          for (const name of ["a.py", "b.py", "c.docx"]) transfer.items.add(new File([code], name));
          return transfer;
        }""",
        GOOD,
    )
    game.status.dispatch_event("drop", {"dataTransfer": dropped})
    game.says("Works: 4. Faulty: 0. Unsure: 0. Missing: 1.", timeout=60_000)


def test_a_teacher_answers_once_for_everyone_with_the_same_clues(play):
    game = play("mode=mark&task=player&max=10")
    swapped = UNREADABLE.replace("g < n", "g > n")
    game.hand_in({"ana.py": UNREADABLE, "ben.py": UNREADABLE + "\n# Ben", "cy.py": swapped})
    game.says("Unsure: 3.", timeout=60_000)
    expect(game.page.get_by_text("Your answer settles 3 rows.")).to_be_visible()
    game.press("Txikiegia")
    game.says("Works: 2. Faulty: 1. Unsure: 0.", timeout=60_000)


def test_a_program_that_gave_no_report_is_checked_again_on_the_next_visit(play):
    game = play("mode=mark&task=computer")
    game.hand_in({"ana.py": "max(iter(int, 1))", "ben.py": "1"})
    game.says("Unsure: 1.", timeout=60_000)
    game.page.reload()
    game.page.locator("iframe").first.wait_for(state="attached", timeout=60_000)
    game.says("Unsure: 1.", timeout=60_000)


def test_marks_that_format_1_stored_come_back(play):
    game = play("mode=mark&task=computer")
    stored = '{"version":1,"marks":{"174447e476ff9d9c2ee83b62":[0.4,"Seen"]}}'  # never edit this
    game.page.evaluate("(text) => localStorage['guesser /course/guesser/ marks'] = text", stored)
    game.hand_in({"ana.py": "print(1)", "ben.py": "print(1)"})
    expect(game.page.get_by_role("row", name="ana")).to_contain_text(
        "40%Set by you", timeout=60_000
    )
