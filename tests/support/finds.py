"""Students' answers to the lab, right and wrong."""

BINARY = """\
def find(low, high, ask):
    while low <= high:
        guess = (low + high) // 2
        answer = ask(guess)
        if answer == "C":
            return guess
        if answer == "L":
            low = guess + 1
        else:
            high = guess - 1
"""
KEEPS_THE_GUESS = BINARY.replace(" + 1", "").replace(" - 1", "")
ENDLESS = "def find(low, high, ask):\n    while True:\n        low += 1\n"
UNSTOPPABLE = "def find(low, high, ask):\n    return sum(range(2**31 - 1)) + sum(iter(int, 1))\n"
