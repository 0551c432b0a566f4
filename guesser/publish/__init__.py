"""Fetching the runtime, building the site and serving it. Never sent to the browser.

Internal: the public names are those in `guesser.__all__`.
"""
