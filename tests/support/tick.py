"""One game of Tick, for tests of whatever carries it."""


def play_to_the_score_list(line):
    line.expect("Press any key")
    line.send(" ")
    line.expect("nstructions")
    line.send("p")
    line.expect("Pick a square")
    line.send("123456789  ")  # Keys left over when the game ends are harmless.
    line.expect("Play again")
    line.send("n")
    line.expect("Dragon dodger")
