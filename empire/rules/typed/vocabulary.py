"""The words of orders, apart from provinces' names, and the symbol that stands for each.

A piece's symbols, one character for each token, are its *shape*: `A Par-Bur` has the shape AP-P.
"""

from empire.rules.europe import ARMY, FLEET
from empire.rules.orders import BUILD, CONVOY, DISBAND, HOLD, SUPPORT

PLACE = "P"
NUMBER = "#"
NATION = "N"
COAST = "K"
UNIT = "U"  # of either kind
GO = "M"
ATTACK = "X"
RETREAT_OR_REMOVE = "R"
TO = "-"
FROM = "<"
BY = "Y"
WITH = "w"
VIA = "V"
BY_LAND = "L"
SUPPORTED_BY = "J"
ALL_UNITS = "E"
OTHER_UNITS = "O"
WAIVE = "W"
QUANTITY = "Q"
CANCEL = "Z"
RESULT = "!"
DOUBT = "~"
UNKNOWN = "?"
FILLER = ""
# These part one order from the next, or else mean nothing.
SEMICOLON = ";"
COMMA = ","
AND = "&"
NEW_LINE = "\n"
STOP = "."
COLON = ":"
BRACKET = "("

KINDS = ARMY + FLEET + UNIT


def _by_phrase(table: dict[str, str]) -> dict[str, str]:
    """In a table, an underscore joins the words of one phrase."""
    return {
        phrase.replace("_", " "): meaning
        for meaning, phrases in table.items()
        for phrase in phrases.split()
    }


KEYWORDS = _by_phrase({
    ARMY: "a army armies amy a_army a_a a_new_army",
    FLEET: "f fleet fleets flt navy a_f a_fleet a_new_fleet",
    UNIT: "unit a_unit a_new_unit",
    HOLD: "h hld hold holds holding std stand stands standing stay stays remain remains xxx "
          "xxxx stay_put stays_put hold_position holds_position hold_in_place holds_in_place",
    GO: "m mv mto move moves moving go goes march marches sail sails advance advances "
        "ret rto retreat retreats retreating withdraw withdraws fall_back falls_back",
    ATTACK: "attack attacks attacking invade invades",
    RETREAT_OR_REMOVE: "r",
    TO: "to into onto on towards",
    FROM: "from",
    BY: "by",
    WITH: "with using",
    SUPPORT: "s sup supp sups supps supt spt support supports supporting support_for",
    CONVOY: "c cv cvy conv convoy convoys convoying t transport transports ferry ferries ff "
            "fast_ferry",
    VIA: "via through convoyed cto via_convoy via_c via_sea by_convoy by_sea",
    BY_LAND: "via_land by_land overland",
    SUPPORTED_BY: "supported_by with_support_from with_the_support_of",
    ALL_UNITS: "all_units all_my_units every_unit everyone everybody everything",
    OTHER_UNITS: "rest others all_others all_the_rest all_else other_units all_other_units "
                 "remaining_units all_remaining_units everyone_else everybody_else everything_else",
    DISBAND: "d dis dsb disb disband disbands disbanded rem remove removes removed destroy "
             "destroys otb off_the_board off_board",
    BUILD: "b bld build builds built",
    WAIVE: "w wve waive waives waived wait postpone unused unusable no_build no_builds "
           "do_not_use_build_order do_not_build build_nothing",
    QUANTITY: "one two three all remaining",
    CANCEL: "x cancel",
    RESULT: "bounce bounces bounced standoff fail fails failed failure succeed succeeds succeeded "
            "success successful ok resolved cut void invalid illegal dislodged destroyed "
            "annihilated disrupted blocked nso",
    DOUBT: "no not never don't dont doesn't won't can't cannot shouldn't without except instead "
           "if unless or else otherwise either maybe perhaps but ignore when provided assuming "
           "might possibly probably alternatively alternative option plan backup last next old "
           "previous scratch disregard forget cancel_that in_case should",
    AND: "and",
    FILLER: "in at the an of is will my our new please pls thanks thank_you cheers",
})  # fmt: skip
PLURALS = ("armies", "fleets")
COMMANDS_TO_WAIVE = ("w", "wve", "waive", "waives")
# Of the words of doubt, these reach into the lines around them.
CONDITIONS = ("if", "unless", "when", "provided", "assuming", "either", "in case", "should")
CHOICES = ("or", "else", "otherwise")
# These name a part of a list, and say nothing of the part before.
LABELS = ("alternative", "option", "plan", "backup", "last", "next", "old", "previous")
NATIONS = _by_phrase({
    "AUSTRIA": "austria austrian aus austria_hungary austro_hungarian",
    "ENGLAND": "england britain british great_britain",
    "FRANCE": "france french fra fre fr",
    "GERMANY": "germany german ger",
    "ITALY": "italy italian ita",
    "RUSSIA": "russia russian rus",
    "TURKEY": "turkey turkish tur ottoman",
})  # fmt: skip
COASTS = _by_phrase({
    "NC": "nc ncs n_coast north_coast northern_coast northcoast",
    "SC": "sc scs s_coast south_coast southern_coast southcoast",
    "EC": "ec ecs e_coast east_coast eastern_coast eastcoast",
    "WC": "wc w_coast west_coast western_coast",
})  # fmt: skip
# These name a coast only just after a province that has two.
DIRECTIONS = _by_phrase({"NC": "n north", "SC": "s south", "EC": "e east"})
# A verb with the next word run into it: A Mun SA Ber-Kie.
RUN_TOGETHER = ("sa", "sf", "sh", "sm", "ca")
# Results that would read as something else outside brackets.
BRACKETED_RESULTS = ("no convoy", "no order", "no such order", "support cut", "not ordered")
LONGEST_PHRASE = max(len(phrase.split()) for phrase in KEYWORDS)
