"""A folder for each holiday, under its name in `holidays.series`. Each has these rooms.

scene              `SCENE`: its colours and its words, for the quiz's menu and top tens
rules              plain values and functions
play               `Game`, which joins the rules to the screens
screens/front      `draw_backdrop`, the top of its menu
screens/views      what the stage shows, as a picture or in plain text, and the words beside it
screens/pictures   the pictures, put together from sprites
screens/art        the sprites

Its title picture, its help and its questions are in holidays/assets, named by its `stem`.
"""
