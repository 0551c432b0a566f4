"""The lab's limits. They count work, not time, so every computer gives the same verdict."""

MAX_CODE = 20_000  # characters
MAX_FILE = 5_000_000  # bytes: a notebook also holds its output

EVERY_SECRET_UP_TO = 2000  # a larger range is sampled
SAMPLE_SIZE = 200

# A step is one pass of a loop, one call of the student's own function, or a few printed letters.
STEPS_PER_TURN = 1_000_000  # between two typed lines, or for one secret of `find`
STEPS_IN_ALL = 100_000_000
TURNS_IN_ALL = 2_500_000  # enough for linear search wherever every secret is tried
MAX_DEPTH = 2500  # of calls, for a program that asks for more than Python's usual 1,000

MAX_ASKS = 2000  # by `find`, for one secret
MAX_REPEATS = 50  # of one guess, for one secret
MAX_PRINTED = 2000  # characters of one turn's output, in a report
MAX_SHOWN = 20_000  # the same, in the console
GUESSES_SHOWN = 80  # enough for binary search on the largest range

# The last guards, for work that has no steps, such as sum(range(10**12)).
SECONDS_UNTIL_KILLED = 7  # with no sign of progress
MAX_MEMORY = 1024**3  # bytes, in a terminal
