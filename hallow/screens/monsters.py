"""The twelve monsters: each one's picture, and its way of talking."""

from typing import NamedTuple

from hallow.rules import Monster


class Character(NamedTuple):
    picture: str  # the name of its .ANS and .ASC files
    chin: int  # the last row of its face in the built-in .ANS
    name: str
    greeting: str
    praise: str
    sigh: str  # at a wrong answer


CAST = {
    Monster.BAT: Character(
        "H-BAT",
        11,
        "the bat",
        "Eek! You woke me up!",
        "Fang-tastic!",
        "Eek! That one flew right past you.",
    ),
    Monster.CAT: Character(
        "H-CAT",
        12,
        "the black cat",
        "Mrrow. Curious, are you?",
        "Purr-fect!",
        "Me-ouch! You have eight lives left.",
    ),
    Monster.CYCLOPS: Character(
        "H-CYCLOP",
        14,
        "the cyclops",
        "I have my eye on you!",
        "We see eye to eye!",
        "Sniff. It brings a tear to my eye.",
    ),
    Monster.FRANKENSTEIN: Character(
        "H-FRANK",
        12,
        "Frankenstein's monster",
        "Hrrrm. Lend me your brain.",
        "Shockingly good!",
        "Hrrrm. A wire came loose.",
    ),
    Monster.GHOST: Character(
        "H-GHOST",
        12,
        "the ghost",
        "Boo! Did you jump?",
        "That's the spirit!",
        "Boo-hoo! Keep your spirits up.",
    ),
    Monster.MUMMY: Character(
        "H-MUMMY",
        12,
        "the mummy",
        "Come and help me unwind.",
        "You have it all wrapped up!",
        "Tut, tut! What a tangle.",
    ),
    Monster.SCARECROW: Character(
        "H-SCARE",
        10,
        "the scarecrow",
        "Hay there!",
        "Outstanding in your field!",
        "Aw, shucks. You drew the short straw.",
    ),
    Monster.SKELETON: Character(
        "H-BONES",
        10,
        "the skeleton",
        "I have a bone to pick with you.",
        "You used your skull!",
        "Oh, my bones! Don't get rattled.",
    ),
    Monster.SPIDER: Character(
        "H-SPIDER",
        13,
        "the spider",
        "Do hang around a while.",
        "Eight thumbs up!",
        "Oh, dear. That was a sticky one.",
    ),
    Monster.VAMPIRE: Character(
        "H-VAMP",
        13,
        "the vampire",
        "Good eee-vening.",
        "I knew I could Count on you!",
        "Alas! That one had a bite to it.",
    ),
    Monster.WEREWOLF: Character(
        "H-WOLF",
        14,
        "the werewolf",
        "A-roooo! Lovely moon!",
        "A howling success!",
        "A-wooo... That was a hairy one.",
    ),
    Monster.WITCH: Character(
        "H-WITCH",
        14,
        "the witch",
        "Hee hee! Stay for a spell.",
        "Wickedly clever!",
        "Drat! The spell has fizzled.",
    ),
}
