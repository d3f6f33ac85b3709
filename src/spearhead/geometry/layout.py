"""How bodies and outlines lie in the flat arrays that kernels read.

Kernels name a record by its offset in the array, and a field by adding a constant to that.
"""

# The outline of a base about its centre: semi-axes, then the cosine and sine of its facing.
Form = tuple[float, float, float, float]
POINT: Form = (0.0, 0.0, 1.0, 0.0)

# An array of bodies holds records of BODY floats. TOP is the elevation plus the height.
X, Y, LONG, SHORT, COS, SIN, ELEVATION, TOP = range(8)
BODY = 8
Record = tuple[float, float, float, float, float, float, float, float]

# An array of slides holds records of SLIDE floats: where the centre of a base starts a straight
# run, where it ends, and the form that the base keeps on the way.
SLIDE = 8

# An array of outlines holds records of varying SIZE: a box round the outline, what it does as an
# obstacle, and from CORNERS on each corner's x and y, with the first corner again at the end.
# A circle is one corner with a RADIUS.
SIZE, MIN_X, MIN_Y, MAX_X, MAX_Y, RADIUS = range(6)
HEIGHT, OPAQUE, OPAQUE_TO_AIRBORNE, STANDABLE, CORNERS = range(6, 11)
