"""What the paper may say: a headline and a body for each way of telling a story.

{cash} is the game's money, {total} the month's, and {run} the wins in a row.
"""

Wording = tuple[str, str]

EATEN_AT_ONCE = (
    (
        "Dragon gets {player} in one",
        "Eight of Tick's nine squares were safe. {player} went straight for the other.",
    ),
    ("{player} knocks, dragon answers", "It was the first square of the game, and the last."),
    (
        "Short show for {player}",
        "One pick, one dragon. The studio audience had not finished sitting down.",
    ),
    (
        "Dragon orders {player} to go",
        "Eaten on the first square. The dragon praised the speedy service.",
    ),
    (
        "{player} finds dragon first try",
        "The host had to explain, gently, that this is not the object of the game.",
    ),
    (
        "No warm-up for {player}",
        "The very first square had teeth. The dragon supplied the warming afterwards.",
    ),
)

EATEN_RICH = (
    ("Dragon takes {cash} off {player}", "The money was as good as spent. Then a square blinked."),
    (
        "{player} toasted holding {cash}",
        "Witnesses at the Tick studio heard a long Ohhhh, and a longer Noooo.",
    ),
    (
        "So near for {player}",
        "With {cash} in hand, there was time for one more pick. It had scales.",
    ),
    ("{player}'s {cash} up in smoke", "The dragon says that it only meant to sneeze."),
    ("Dragon dines well on {player}", "The meal came with a side of {cash}. No tip was left."),
    (
        "{player} feeds the hoard",
        "Another {cash} goes under the dragon, who had been finding the bed a bit low.",
    ),
)

STREAK_EATEN = (
    (
        "Dragon stops {player} at {run}",
        "After {run} wins in a row, it was beginning to take things personally.",
    ),
    ("{player}'s streak is toast", "It lasted {run} games of Tick, and was served well done."),
    (
        "Dragon gets even with {player}",
        "It had lost {run} straight, and is being unbearable about this one.",
    ),
    (
        "Luck runs out on {player}",
        "It stayed for {run} wins, saw the dragon, and left by the fire exit.",
    ),
    ("{player} caught at last", "The dragon ended a run of {run} wins, and asked for a toothpick."),
    (
        "{run} wins, then dinner",
        "{player} was the talk of the Tick studio, and then the main course.",
    ),
)

JACKPOT = (
    (
        "{player} hits the {cash} jackpot",
        "Three cards, then TIC and TAC: nobody can do better. The dragon had to be dug out from "
        "under the prize.",
    ),
    (
        "Jackpot! {player} takes {cash}",
        "The perfect game of Tick comes about once in a hundred deals. The host has lost his "
        "voice, and one shoe.",
    ),
    (
        "{player} cleans out the dragon",
        "A {cash} jackpot left the Tick studio by wheelbarrow. The dragon is sleeping on a bare "
        "floor.",
    ),
    (
        "Perfect game for {player}",
        "The cash crept up to $950, the pair came home, and {cash} fell from the ceiling. "
        "Sweeping up will take a week.",
    ),
    (
        "Dragon faints as {player} wins big",
        "It came round, was told again about the {cash} jackpot, and fainted a second time.",
    ),
    (
        "Gold rains on {player}",
        "Forecasters missed the {cash} jackpot that fell on the Tick studio. One dragon is "
        "reported buried, and cross.",
    ),
)

STREAK = (
    ("{player} wins {run} in a row", "The dragon has asked for somebody to check the shuffle."),
    (
        "Dragon can't catch {player}",
        "That makes {run} straight wins at Tick. It has tried every square it knows.",
    ),
    (
        "{player} is fireproof",
        "After {run} wins running, there is not so much as a singed eyebrow.",
    ),
    ("{run} straight for {player}", "The dragon has not had a proper meal since the streak began."),
    (
        "{player} keeps on dodging",
        "The run stands at {run} games of Tick. The dragon is taking up jogging.",
    ),
    (
        "Hot streak for {player}",
        "{run} wins in a row, and for once the heat is not the dragon's doing.",
    ),
)

NEW_LEADER = (
    (
        "{player} passes {rival} at Tick",
        "A win of {cash} makes {total} for the month, and first place.",
    ),
    (
        "{player} takes the Tick lead",
        "{rival} had been getting comfortable. The mark to beat is now {total}.",
    ),
    (
        "{rival} knocked off the top",
        "{player} leads the month at Tick with {total}. The dragon dislikes them equally.",
    ),
    (
        "New name in lights: {player}",
        "Stagehands took down {rival}'s letters when the month's winnings reached {total}.",
    ),
    (
        "{player} tiptoes into first",
        "Past the dragon, past {rival}, and up to {total} for the month.",
    ),
    (
        "Move over, {rival}",
        "{player} has taken {total} from the dragon this month, which is more than anyone.",
    ),
)

MONTH_WON = (
    (
        "{player} wins {month} at Tick",
        "Nobody matched {total}. The dragon was asked to present the cup, and declined.",
    ),
    (
        "{month}'s Tick cup goes to {player}",
        "The month's haul came to {total}, some of it still warm.",
    ),
    (
        "{player} is dodger of the month",
        "{month} closed with {total} won at Tick. Everyone now starts again from nothing.",
    ),
    (
        "Dragon glad to see {month} go",
        "{player} won the month, and carried off {total} of its bedding.",
    ),
    (
        "{player} tops the bill for {month}",
        "The host counted {total} twice, and handed over the Tick cup with a dazzling smile.",
    ),
    (
        "Take a bow, {player}",
        "{total} was the best of {month} at Tick. The dragon clapped, slowly.",
    ),
)
