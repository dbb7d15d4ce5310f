"""The computer's judgement, as whole numbers. `python -m sim.tuning` rewrites them."""

# Expert's own side. Factors are in 64ths.
# A line with none to four of a symbol. Then the factors for a symbol's other lines beside its best,
# for a line through the gap and for one in which I have filled three cells, and what a five adds.
LINE = (0, 10, 25, 140, 558, 4, 25, 82, 16)
# A symbol on my cards, and what eight turns add. Then what comes off as they build at all,
# play the symbol and have a line of it.
OWN_CARD = (331, 24, 61, 38, 28)
# What comes off another symbol as they play it, have a line of it, add it to my line and build at
# all. Then its worth before that, and what sixteen turns add.
SUSPICION = (6, 14, 138, 45, 94, 49)

# What kind of player they are.
# The gain of a symbol that they chose, the loss of one that they passed over, and how slowly an
# old favourite explains a choice away.
FONDNESS = (25, 46, 1485)
# Their aim at first, what a push adds and what a stray one takes off again, the odds at which a
# push is half stray, and the least aim.
AIM = (105, 65, 159, 54, 21)

# How likely a pattern of two, three or four is.
PURPOSE = (7, 133, 348)  # that they pushed for it, in 8ths
PERSISTENCE = (67, 305, 136, 146)  # times this for one to four pushes in it, in 16ths
TASTE = (54, 57)  # times this for any symbol, plus this for one of usual fondness, in 64ths
WHIM = 3  # that they chose a face for no line at all
SPURNED = (21, 23, 3)  # after they held the symbol and did not use it

# What it costs me to add to a pattern of two, three or four.
HARM = (135, 222, 3282, 10)  # the last is how it grows with their fondness for the symbol
BAIT = (769, 1265, 1840, 4)  # a gain, on my cards; the last is the 256ths lost each turn
BREAK = (13, 2, 1)  # saved by knocking one of its cubes out
LOCK = (14, 2, 20)  # saved by locking a cell that it lacks

# How much those costs count, in 256ths, for each four turns of mine. It fades so that rounds end.
CAUTION = (1559, 1739, 1447, 584, 298, 30, 8)
FORESIGHT = 25  # the part that I pay now, to make a later push safe
