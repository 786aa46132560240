"""The engines, as they look in a car, on the counter at Parts 'R' Us and in the hall of fame."""

ENGINE_SIZE = 10  # pixels, each way

# In the order of the rules' table. Each stands on its last row.
ENGINE_SPRITES = (
    """
    ...ww.....
    ..GGGGG...
    .ggggggg..
    .wwwwwww..
    .wkwkwkw..
    """,
    """
    ..WWWWWW..
    ....ww....
    .RRRRRRRR.
    .rrrrrrrr.
    .wwwwwwwww
    .wkwkwkwkw
    """,
    """
    ...WWWWW..
    ..wwwwwk..
    ...wwww...
    .BBBBBBBB.
    bbbbbbbbbb
    bbCCCCCCbb
    wwwwwwwwww
    wkwkwkwkww
    """,
    """
    .W.W.W.W..
    .W.W.W.W..
    .w.w.w.w..
    YYYYYYYYY.
    YkYkYkYkY.
    YYYYYYYYY.
    rrrrrrrrrr
    wwwwwwwwww
    wkwkwkwkww
    """,
    """
    ..WWWWWWRR
    .wwwwwwwrr
    ...wwww...
    .CCCCCCC.w
    .ccccccccK
    .CCCCCCC.K
    MMMMMMMM.K
    mmmmmmmmmw
    wwwwwwwww.
    wkwkwkwkw.
    """,
)
