import io
import re
import zipfile
from urllib.parse import urlencode

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from support.game import Game

SEED = '"></script><b>'
QUERY = urlencode({"min": -25, "max": 25, "seed": SEED})


def secret_of(game):
    """Give up, check that the seed is still text, and return the message with the secret."""
    expect(game.page.get_by_text("from -25 to 25")).to_be_visible()
    game.press("Give up")
    copy = game.drawer("This round").get_by_role("textbox")
    expect(copy).not_to_have_value("")
    assert f"seed {SEED}," in copy.input_value()
    return game.message()


def downloaded(game, name, folder):
    game.drawer("Share")
    with game.page.expect_download(timeout=90_000) as download:
        game.press(name)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_link_qr_code_and_snippet(visit, context, course):
    game = visit(QUERY)
    share = game.drawer("Share")
    picture = Image.open(io.BytesIO(share.get_by_role("img", name="QR code").screenshot()))
    link = share.get_by_role("textbox", name="Link").input_value()
    assert zxingcpp.read_barcode(picture).text == link
    snippet = share.get_by_label("Snippet").input_value()
    secret = secret_of(game)

    student = context.new_page()
    student.goto(link)
    assert secret_of(Game(student).ready()) == secret
    student.goto(course.page(snippet))
    assert secret_of(Game(student.get_by_title("Guesser: find").content_frame).ready()) == secret


def test_share_holds_what_the_form_shows(play):
    game = play("")
    share = game.drawer("Share")
    link = share.get_by_role("textbox", name="Link")
    game.page.get_by_role("link", name="Compare").click()
    expect(link).to_have_value(re.compile("mode=compare&min=1&max=100"))
    highest = game.drawer("Settings").get_by_label("Highest number")
    highest.fill("500")
    expect(link).to_have_value(re.compile("max=500"))
    expect(share).to_contain_text("three ways to find a number, 1 to 500. These are the new")
    highest.fill("x")
    expect(share).to_contain_text("nothing to share")
    expect(link).to_be_hidden()
    expect(game.button("Download the")).to_have_count(0)


@pytest.mark.parametrize("form", ["HTML file", "SCORM zip"])
def test_the_files(visit, tmp_path, form):
    game = visit(QUERY)
    secret = secret_of(game)
    file = downloaded(game, form, tmp_path)
    if form == "SCORM zip":
        zipfile.ZipFile(file).extractall(tmp_path)
        file = tmp_path / "index.html"
    assert secret_of(visit(file.as_uri())) == secret


def test_the_single_file_explains_links_and_makes_files(visit, single_file, tmp_path):
    game = visit(f"{single_file}?mode=computer&max=1000")
    expect(game.drawer("Share").get_by_text("no address to link to")).to_be_visible()
    expect(game.button("Copy the link")).to_be_hidden()
    visit(downloaded(game, "HTML file", tmp_path).as_uri()).says("Is it 500?")
