"""Runs a student's code and judges it. It returns findings; `guesser.ui` puts them in words."""
