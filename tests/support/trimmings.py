"""What beginners put round a game, none of which makes it faulty. GAME stands for the program."""

import ast

_ASK = """
import builtins, random
def input(prompt=""):
    {before}
    line = builtins.input(prompt)
    {after}
    return line
GAME
"""

TRIMMINGS = {
    "twice": "GAME\nGAME",
    "again": """
more = 1
while more == 1:
    GAME
    more = int(input("Enter 1 to try again or 0 to stop: "))
""",
    "for-ever": "while True:\n    GAME\n    print('Here comes another game.')",
    "rounds": """
for played in range(3):
    print(f"Round {played + 1} of 3")
    GAME
    print("Rounds so far:", played + 1)
""",
    "menu": """
while (chosen := input("1. Play\\n2. Rules\\n3. Quit\\n")) != "3":
    if chosen == "1":
        GAME
    elif chosen == "2":
        print("Say higher or lower. Do not cheat!")
""",
    "last-words": "GAME\nprint('That took 0 s.')\ninput('Press Enter to exit')",
    "quit": _ASK.format(before="print('(q to quit)')", after="if line == 'q': raise SystemExit"),
    "help": _ASK.format(
        before="print('Type help for the rules.')",
        after="while line == 'help': line = builtins.input('Just play. ' + prompt)",
    ),
    "chat": _ASK.format(before="", after="print(random.choice(['Hmm.', 'Well, well.']))"),
}


def trimmed(code, name):
    """Return a program inside one of the trimmings. Its imports stay at the top."""
    statements = ast.parse(code).body
    imports = [each for each in statements if isinstance(each, ast.Import | ast.ImportFrom)]

    class Filler(ast.NodeTransformer):
        def visit_Expr(self, node):
            is_the_gap = ast.unparse(node) == "GAME"
            return [each for each in statements if each not in imports] if is_the_gap else node

    return ast.unparse(ast.Module(imports + Filler().visit(ast.parse(TRIMMINGS[name])).body, []))
