"""The benchmark: `python3 tests/run.py --bench [--runs N]`. docs/performance.md has the method."""

import argparse

from playwright.sync_api import sync_playwright

from bench import lab, marking, play, startup, terminal, tricks

parser = argparse.ArgumentParser()
parser.add_argument("--runs", type=int, default=7)
parser.add_argument("--only", choices=["startup", "play", "lab", "marking", "tricks", "terminal"])
options = parser.parse_args()

with sync_playwright() as playwright:
    if options.only in (None, "startup"):
        startup.measure(playwright, options.runs)
    if options.only in (None, "play"):
        play.measure(playwright)
    if options.only in (None, "lab"):
        lab.measure(playwright)
    if options.only == "marking":
        marking.measure(playwright)
    if options.only == "tricks":
        tricks.measure(playwright, options.runs)
if options.only in (None, "terminal"):
    terminal.measure()
