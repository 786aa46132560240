"""A folder for each holiday, under its name in `holidays.series`. Each has these rooms.

scene              `SCENE`: its colours and its words, for the quiz's menu and top tens
rules              plain values and functions
play               `Game`, which joins the rules to the screens
screens/front      `draw_backdrop`, the top of its menu
screens/views      each `draw_` that the stage shows; the words, such as `status` and `summary`
screens/pictures   the pictures, put together from sprites. `aside` stands beside a question.
screens/art        the sprites

Its title picture, its help and its questions are in holidays/assets, named by its `stem`.
"""
