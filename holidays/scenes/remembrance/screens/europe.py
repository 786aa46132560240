"""Today's Europe, in its internationally recognised borders. Shapes follow Natural Earth.

A letter is a pixel of the country that has it in `countries`, a dot is sea, and x is land beyond
Europe. The projection is equal-area, so sizes can be compared. Straits are widened to stay open.
"""

SEA = "."
BEYOND = "x"

# The countries of each colour. No two that touch have the same.
TINTS = {"g": "FJNPRScgmrtv", "w": "CDEGIOTYesy", "c": "ABKLMVXabd", "m": "HQUWZkln"}

# Where a name fits on the water, in pixels of `CLOSE`. Its words go one below another.
SEAS = {
    "Atlantic Ocean": (2, 42),
    "Norwegian Sea": (24, 10),
    "North Sea": (25, 28),
    "Mediterranean": (19, 66),
    "Black Sea": (63, 52),
}

# A pixel is about 100 km across.
WHOLE = """
.............................OO........rrrrrrrrr
...........................OOMOrrr...r.rrrrrrrrr
........C.................OOOMrrrrrr..rrrrrrrrrr
.......CCCC..............OOSMMMrrrrr.rrrrrrrrrrr
.......CCCCC.............OSSSMMrrr..rrrrrrrrrrrr
........CCC.............OSSSSMMMrr.rrrrrrrrrrrrr
........................OSSSSMMMrrr.rrrrrrrrrrrr
.......................OOSSS.MMMMrrrrrrrrrrrrrrr
.......................OSSSS.MMMMrrrrrrrrrrrrrrr
.....................OOOSSS.MMMMMrrrrrrrrrrrrrrr
....................OOOOSSS.MMMMMrrrrrrrrrrrrrrr
...................OOOOOSS...MMMrrrrrrrrrrrrrrrr
...................OOOOOSSS..MM..rrrrrrrrrrrrrrr
...................OOOOSSSS...eeerrrrrrrrrrrrrrr
............UU......OO.SSSS..eeeerrrrrrrrrrrrrrr
............UUU........SSS.....VVrrrrrrrrrrrrrrr
............UU.......K.SSS...VVVVVrrrrrrrrrrrrrr
.........JJU.UU......KK.SS...TTTTQQQrrrrrrrrrrrr
.........JJJ.UU......KKK.....rTTQQQQQrrrrrrrrrrr
........JJJ.UUU......DD...LLLLLQQQQQQrrrrrrrrrrr
........J...UUUU...NDDDDDLLLLLLQQQQQQYYrrrrrrrrr
............UUUU..NNDDDDDLLLLLLQQQQQYYYYrYYrrrrr
...........UUUU..NNDDDDDDLLLLLLLYYYYYYYYYYYYrrrr
................FBBDDDDDDZLLLLLLYYYYYYYYYYYYrrrr
.............FFFFFBDDDDDZZZZLLLYYYYYYYYYYYYrrrrr
...........FFFFFFFFFDDDDZZZZvvvYYYYdYYYYYY.rrrrr
............FFFFFFFFDDDDAAAvvHHRRRRddYYYY..rrrrr
............FFFFFFFWWAAAAAAHHHHRRRRRdY..YY..rrrr
.............FFFFFFWWIIIAAcHHHRRRRRRR..........x
......EE....FFFFFFFIIIIInncccsRRRRRRR...........
......EEEEE.FFFFFFFIIIII.cbbbsssRRRXX..........t
......PEEEEEFFFFFFF..III..cbbsssXXXX.....ttttttt
.....PPEEEEEEEEF....F.III..cbgksXXXXt...tttttttt
.....PPEEEEEEEE........III...ammXXXttttttttttttt
....PPEEEEEEE.......I...III..aaGGG.ttttttttttttt
....PPEEEEEE........I.....III.aGG..ttttttttttttt
.....PEEEEEE........I.....II..GGGG..tttttttttxxx
......EEEEE...............I....GGG...tttttt..xxx
........................II......G......t.....xxx
......xx....xxxxxxxxxx....................y..xxx
....xxxxxxxxxxxxxxxxxx.............G.........xxx
..xxxxxxxxxxxxxxxxxxxx.......................xxx
"""

# A pixel is 55 km across.
CLOSE = """
.................................................................rrrrrrrrrrrr
..............................................OOOOO..........rrr.rrrrrrrrrrrr
.............................................OOOOOOOr.........r..rrrrrrrrrrrr
...........................................OOOOOMMMrrrrrrr....rr.rrrrrrrrrrrr
.........CCC..............................OOOOOOMMMrrrrrrrrrr..rrrrrrrrrrrrrr
..........CCCC............................OOOOOOMMMrrrrrrrrrr..rrrrrrrrrrrrrr
.........CCCCCCCC.......................OOOOSSMMMMMMrrrrrrrrr.rrrrrrrrrrrrrrr
.........CCCCCCCC........................OOSSSSMMMMMrrrrrrrr.rrrrrrrrrrrrrrrr
.........CCCCCCCC.......................OOSSSSSMMMMMrrrr.....rrrrrrrrrrrrrrrr
..........CCCCCC........................OOSSSSSSMMMMMrrrr.....rrrrrrrrrrrrrrr
...........C...........................OOSSSSSSSMMMMMrrrr..rrrrrrrrrrrrrrrrrr
.......................................OOSSSSSSS.MMMMrrrrr...rrrrrrrrrrrrrrrr
......................................OOSSSSSSS..MMMMMrrrrrrrrrrrrrrrrrrrrrrr
......................................OOSSSSSS...MMMMMrrrrrrrrrrrrrrrrrrrrrrr
.....................................OOOSSSSSS...MMMMMrrrrrrrrrrrrrrrrrrrrrrr
....................................OOOOSSSSSS..MMMMMMMMrrrrrrrrrrrrrrrrrrrrr
...................................OOOSSSSSSS..MMMMMMMMMrrrrrrrrrrrrrrrrrrrrr
..................................OOOOSSSSSS...MMMMMMMMMrrrrrrrrrrrrrrrrrrrrr
................................OOOOOOSSSSSS...MMMMMMMMrrrrrrrrrrrrrrrrrrrrrr
...............................OOOOOOOSSSSS....MMMMMMMMrrrrrrrrrrrrrrrrrrrrrr
...............................OOOOOOOSSSSS....MMMMMMMrrrrrrrrrrrrrrrrrrrrrrr
...............................OOOOOOOOSSSS....MMMMMM..rrrrrrrrrrrrrrrrrrrrrr
...............................OOOOOOOOSSSSS....MMM....rrrrrrrrrrrrrrrrrrrrrr
...............................OOOOOOOSSSSSSS.......eerrrrrrrrrrrrrrrrrrrrrrr
..................U.U..........OOOOOOOSSSSSSS.....eeeerrrrrrrrrrrrrrrrrrrrrrr
...................UU..........OOOOO.OSSSSSS.....eeeeerrrrrrrrrrrrrrrrrrrrrrr
..................UUUU.........OOOO..SSSSSS......e.eeeerrrrrrrrrrrrrrrrrrrrrr
..................UUUUU.........OO...SSSSSS..S.....VVVVrrrrrrrrrrrrrrrrrrrrrr
..................UUUU................SSSSS..S..VV.VVVVrrrrrrrrrrrrrrrrrrrrrr
..................UUU..............K..SSSSS.....VVVVVVVVrrrrrrrrrrrrrrrrrrrrr
..............JJU..UUU............KK...SSSS.....VTTTTVVQQQQrrrrrrrrrrrrrrrrrr
............JJJUU.UUUU...........KKK...SSS......TTTTTTQQQQQQrrrrrrrrrrrrrrrrr
............JJJJU...UU...........KKK.K.SS.......TTTTTTQQQQQQrrrrrrrrrrrrrrrrr
............JJJJ....UUU...........KK.K.........rrrTTTTQQQQQQQQrrrrrrrrrrrrrrr
...........JJJJJ....UUU...........DD........LL.rrrLTTQQQQQQQQQrrrrrrrrrrrrrrr
...........JJJJJ..UUUUUU..........DDD.DD..LLLLLLLLLLQQQQQQQQQrrrrrrrrrrrrrrrr
...........JJ.....UUUUUU.......NDDDDDDDDDLLLLLLLLLLLQQQQQQQQQQrYYrrrrrrrrrrrr
.................UUUUUUUU....NNNDDDDDDDDDLLLLLLLLLLLQQQQQQQQQYYYYYrrrrrrrrrrr
.................UUUUUUUU...NNNDDDDDDDDDDLLLLLLLLLLLQQQQQQQQQYYYYYYrrYYYYrrrr
.................UUUUUUU....NNNDDDDDDDDDDLLLLLLLLLLLQYYYYYYYYYYYYYYYYYYYYYrrr
................UUU.UUUU..BBNNDDDDDDDDDDDLLLLLLLLLLLLYYYYYYYYYYYYYYYYYYYYYrrr
.........................FBBBBDDDDDDDDDDDDLLLLLLLLLLLYYYYYYYYYYYYYYYYYYYYYrrr
........................FFFBBBDDDDDDDDDDZZZLLLLLLLLLLYYYYYYYYYYYYYYYYYYYYrrrr
....................F.FFFFFFBlDDDDDDDDZZZZZZZLLLLLLLYYYYYYYYYYYYYYYYYYYYYrrrr
...............FFF..FFFFFFFFFFDDDDDDDDZZZZZZZZZLLLLLYYYYYYYYYYYYYYYYYYYY..rrr
................FFFFFFFFFFFFFFFDDDDDDDDZZZZZZZvvvvvvYYYYYYddYYYYYYYYYYY..rrrr
.................FFFFFFFFFFFFFFFDDDDDDDDZAAAvvvvvHHYYYYYYRdddYYYYYYYYY...rrrr
..................FFFFFFFFFFFFFFDDDDDDDAAAAAvvvHHHHHRRRRRRRdddYYYYYYY....rrrr
..................FFFFFFFFFFFFFFDDDDDDDAAAAAHHHHHHHRRRRRRRRRddYY...YYYYY.rrrr
...................FFFFFFFFFFFWWWWAAAAAAAAAAHHHHHHHRRRRRRRRRdYY....YYYY.....r
...................FFFFFFFFFFFWWWWWIIIAAAAAHHHHHHHHRRRRRRRRRdYY.....YY.......
...................FFFFFFFFFFFWWIWIIIIIInnnccHHHsRRRRRRRRRRRRRR..............
...................FFFFFFFFFFFIIIIIIIIIInncccccsssRRRRRRRRRRRR...............
.......EEEEE......FFFFFFFFFFFFIIIIIIII..ccccccccsssRRRRRRRRRRR...............
.......EEEEEEEE...FFFFFFFFFFFFIIIIIIII...ccbbbbbsssssRRRRRXXXX...............
......PEEEEEEEEEEFFFFFFFFFFFFFFI..IIII....ccbbbbsssssXXXXXXXX..........t.....
......PPPEEEEEEEEEEFFFFFF.FFFFF....IIII....cbbbbsssssXXXXXXXX........tttttttt
......PPPPEEEEEEEEEEEEFF...........IIIII....cbbggskssXXXXXXXX......tttttttttt
......PPPEEEEEEEEEEEEEEE.........F..IIII......bggkkksXXXXXXXtt.....tttttttttt
.....PPPPEEEEEEEEEEEEEEE........FF...IIII.......aakmmmXXXXXGttttttttttttttttt
....PPPPEEEEEEEEEEEEEE...........F....IIIIII.....ammmmGGGGGtt..tttttttttttttt
....PPPPEEEEEEEEEEEE...................IIIII.....aamGGGG....ttttttttttttttttt
....PPPEEEEEEEEEEEE.............II.......IIIII...aaGGG.G...tttttttttttttttttt
....PPPEEEEEEEEEEE.....E........II........III.I..aaGGG......ttttttttttttttttt
....PPEEEEEEEEEEEE..............II.........II.....GGGGG......tttttttttttttttt
.....PEEEEEEEEEEEE..............II..........II.....GGGGG....ttttttttttttttt.t
.......EEEEEEEEEE...........................I.......GGGGG....tttttttttttt...t
........EEEEEEE............................I........GGGG......tttttt..tt....x
........E.............................IIIII..........GG..........tt..........
.................................x......III..........GG........G........yy...
.......xxx........xxxxxxxxxxxxxxxxxx.....I.............................yy....
......xxxxxxxxxxxxxxxxxxxxxxxxxxxxx..........................................
...xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx......................GGGG...............x
.xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx........................................x
"""
