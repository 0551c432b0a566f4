"""Understanding: transcripts give this program's way of talking.

It is learnt by playing. Words are read only for what behaviour cannot show, such as whether "too
low" and "too high" are swapped, and all that is known of them is in `words`.
"""
