"""Judging: a module for each homework task in `guesser.logic.settings.TASKS`.

It has `study`, which plays the program and returns what it saw, and `CHECKS`, a list of plain
functions of that. Its words are in `guesser.ui.messages.tasks`.
"""
