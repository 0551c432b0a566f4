"""The benchmark: `python3 tests/run.py --bench [--runs N]`. docs/performance.md has the method."""

import argparse

from playwright.sync_api import sync_playwright

from bench import play, startup

parser = argparse.ArgumentParser()
parser.add_argument("--runs", type=int, default=7)
parser.add_argument("--only", choices=["startup", "play"])
options = parser.parse_args()

with sync_playwright() as playwright:
    if options.only != "play":
        startup.measure(playwright, options.runs)
    if options.only != "startup":
        play.measure(playwright)
