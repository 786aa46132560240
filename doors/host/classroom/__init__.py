"""`doors host --class`: pupils sign in with a code, play the quiz games, and the teacher watches.

`door` and `menu` run in each pupil's own process. The rest runs in the host.
"""
