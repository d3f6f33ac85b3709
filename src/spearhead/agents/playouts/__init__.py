"""A simple simulator of the battle, which plays hundreds of futures at once.

Units are discs, attacks are a mean with some noise, and both sides follow a simple policy. Every
array's last axis runs over the play-outs. The simulator guides the search and decides no rule.
"""
