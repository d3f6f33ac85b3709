"""A simulator of one turn, in which units are discs and NumPy plays hundreds of futures at once.

The last axis of every array counts futures. Points on the battlefield are complex numbers.
"""
