"""Backups as the sysop's tools make, prune and restore them. Callers may be playing meanwhile.

The data folder is divided into parts: one for each game, one for the kit and one for the paper.
`ownership` says which part a file belongs to. A part is copied, or brought back, whole and under
its own lock, so trouble with one game never holds up another. The dated folders themselves are
the kit's (`common.data.backups`), since a door that meets a jump of the clock makes one too.
"""
