from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from support.browsers import chromium_options
from support.game import Game
from support.host import Host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**chromium_options(playwright))
    yield browser
    browser.close()


@pytest.fixture
def errors():
    """The uncaught errors of a test's pages, and their requests to other hosts."""
    return []


@pytest.fixture
def new_context(browser, errors):
    """Make browser profiles. A test fails if it leaves anything in `errors`."""
    contexts = []

    def note_request(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            errors.append(request.url)

    def make(**options):
        context = browser.new_context(**options)
        context.on("weberror", lambda error: errors.append(error.error.message))
        context.on("console", lambda line: "Traceback" in line.text and errors.append(line.text))
        context.on("request", note_request)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def visit(page, url):
    """Open the built site with a query, or any other address, and wait until it is ready."""

    def open_game(where=""):
        page.goto(where if "://" in where else f"{url}?{where}")
        return Game(page).ready()

    return open_game


@pytest.fixture
def course():
    """A second host, and so a second origin."""
    host = Host()
    yield host
    host.stop()
