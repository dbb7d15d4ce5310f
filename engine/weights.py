"""The computer's judgement, as whole numbers. `python -m sim.tuning` rewrites them."""

# Expert's own side. Factors are in 64ths.
# A line with none to four of a symbol. Then the factors for a symbol's other lines beside its best,
# for a line through the gap and for one in which I have filled three cells, and what a five adds.
LINE = (0, 10, 15, 114, 461, 1, 67, 76, 33)
# A symbol on my cards, what eight turns add, and what comes off as they play it and have a line.
OWN_CARD = (385, 9, 35, 21)
# What comes off another symbol as they play it, have a line of it and add it to my line. Then its
# worth before that, and what sixteen turns add.
SUSPICION = (17, 39, 203, 63, 100)

# What kind of player they are.
# The gain of a symbol that they chose, the loss of one that they passed over, and how slowly an
# old favourite explains a choice away.
FONDNESS = (69, 56, 779)

# How likely a pattern of two, three or four is.
PURPOSE = (12, 117, 189)  # that they pushed for it, in 8ths
PERSISTENCE = (55, 187, 182, 78)  # times this for one to four pushes in it, in 16ths
TASTE = (46, 41)  # times this for any symbol, plus this for one of usual fondness, in 64ths
WHIM = 1  # that they chose a face for no line at all
SPURNED = (8, 10, 6)  # after they held the symbol and did not use it

# What it costs me to add to a pattern of two, three or four.
HARM = (65, 380, 6000, 12)  # the last is how it grows with their fondness for the symbol
BAIT = (380, 2900, 1700, 6)  # a gain, on my cards; the last is the 256ths lost each turn
BREAK = (8, 2, 1)  # saved by knocking one of its cubes out
LOCK = (9, 2, 28)  # saved by locking a cell that it lacks

# How much those costs count, in 256ths, for each four turns of mine. It fades so that rounds end.
CAUTION = (1050, 1850, 2100, 700, 450, 45, 5)
FORESIGHT = 13  # the part that I pay now, to make a later push safe
