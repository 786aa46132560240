"""Eyes and a mouth, to stamp on any head that is seven pixels wide."""

SMILING = """
    .k...k.
    .k...k.
    .......
    .......
    .k...k.
    ..kkk..
"""
CHEERING = """
    .k...k.
    .k...k.
    .......
    .......
    kWWWWWk
    .kkkkk.
"""
SORRY = """
    .k...k.
    .k...k.
    .......
    .......
    ..kkk..
    .k...k.
"""
