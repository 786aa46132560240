"""The twelve monsters: each one's picture, and its way of talking."""

from typing import NamedTuple

from hallow.rules.street import Monster


class Character(NamedTuple):
    picture: str  # the name of its .ANS and .ASC files
    name: str
    greeting: str
    praise: str


CAST = {
    Monster.BAT: Character("H-BAT", "the bat", "Eek! You woke me up!", "Fang-tastic!"),
    Monster.CAT: Character("H-CAT", "the black cat", "Mrrow. Curious, are you?", "Purr-fect!"),
    Monster.CYCLOPS: Character(
        "H-CYCLOP", "the cyclops", "I have my eye on you!", "We see eye to eye!"
    ),
    Monster.FRANKENSTEIN: Character(
        "H-FRANK", "Frankenstein's monster", "Hrrrm. Lend me your brain.", "Shockingly good!"
    ),
    Monster.GHOST: Character("H-GHOST", "the ghost", "Boo! Did you jump?", "That's the spirit!"),
    Monster.MUMMY: Character(
        "H-MUMMY", "the mummy", "Come and help me unwind.", "You have it all wrapped up!"
    ),
    Monster.SCARECROW: Character(
        "H-SCARE", "the scarecrow", "Hay there!", "Outstanding in your field!"
    ),
    Monster.SKELETON: Character(
        "H-BONES", "the skeleton", "I have a bone to pick with you.", "You used your skull!"
    ),
    Monster.SPIDER: Character(
        "H-SPIDER", "the spider", "Do hang around a while.", "Eight thumbs up!"
    ),
    Monster.VAMPIRE: Character(
        "H-VAMP", "the vampire", "Good eee-vening.", "I knew I could Count on you!"
    ),
    Monster.WEREWOLF: Character(
        "H-WOLF", "the werewolf", "A-roooo! Lovely moon!", "A howling success!"
    ),
    Monster.WITCH: Character(
        "H-WITCH", "the witch", "Hee hee! Stay for a spell.", "Wickedly clever!"
    ),
}
