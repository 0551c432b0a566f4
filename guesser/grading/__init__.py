"""Runs a student's code and judges it. It returns findings; `guesser.ui` puts them in words.

There are three jobs, each built on the one before:

running        a program, its dice and the typed lines give a transcript
understanding  transcripts give this program's way of talking
tasks          a task is a list of small named checks
"""
