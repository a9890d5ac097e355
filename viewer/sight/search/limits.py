"""How much room the middle of a 1 mm line needs.

A line with 0.55 mm must be found and a reported one has 0.45 mm. The figures here keep back
enough of that for round shapes being made of triangles. The gap between them is what lets
every search end: a line in between may be accepted or ruled out.
"""

RADIUS = 0.5
ACCEPT = 0.465  # a line with this much room is clear
REJECT = 0.535  # a line with less than this may be called blocked
GROWTH = REJECT - 0.003  # the same, where Embree's rounding comes into it
