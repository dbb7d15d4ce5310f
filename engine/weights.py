"""The computer's judgement, as whole numbers. `python -m sim.tuning` rewrites them."""

# My own side. Factors are in 64ths.
LINE = (0, 10, 36, 90, 300)  # a line with none to four of a symbol
SECOND_LINE = 32  # a symbol's other lines, beside its best
GAP_LINE = 72  # a line through the gap
BETRAYED = 43  # a line in which I have filled three cells or more
OWN_CARD = 27  # a symbol on my cards: little, as its cubes do more as bait
SUSPICION = (8, 28)  # taken off a symbol that they have played, and that they seem to be building
EAGERNESS = 24  # added to any five that is there for the taking

# How likely a pattern of two, three or four is.
PURPOSE = (12, 119, 319)  # that they pushed for it, in 8ths
PERSISTENCE = (38, 132, 239, 196)  # times this for one to four pushes in it, in 16ths
WHIM = 9  # that they chose a face for no line at all
SPURNED = (59, 28, 2)  # after they held the symbol and did not use it

# What it costs me to add to a pattern of two, three or four.
HARM = (75, 330, 3976)
BAIT = (1024, 2431, 1954)  # a gain, when the symbol is on my cards
BREAK = (11, 5, 4)  # saved by knocking one of its cubes out
LOCK = (7, 6, 38)  # saved by locking a cell that it lacks

# How much those costs count.
CAUTION = (
    3268,
    2344,
    1275,
    669,
    190,
    36,
    10,
)  # in 256ths, for each four turns of mine; it fades so that rounds end
FORESIGHT = 6  # the part that I pay now, to make a later push safe
