"""The ten provinces and three territories. "Province" stands for either, all through the scene."""

from typing import NamedTuple


class Province(NamedTuple):
    key: str  # its letter on the map
    code: str  # as on an envelope
    name: str
    capital: str
    region: str  # the regular level's hint
    lies: str  # for a player who has no map
    bears: str  # its shield, in words that name no place


_WEST = "in the West"
_CENTRAL = "in Central Canada"
_ATLANTIC = "by the Atlantic"
_NORTH = "in the North"

# The keys run from west to east, and then across the North, so that none hints at a name.
# fmt: off
PROVINCES = (
    Province("A", "BC", "British Columbia", "Victoria", _WEST, "on the Pacific coast",
             "A gold sun sets in blue waves, under a Union Jack."),
    Province("B", "AB", "Alberta", "Edmonton", _WEST, "on the western Prairies",
             "Snowy mountains, green hills and a wheat field, under a red cross."),
    Province("C", "SK", "Saskatchewan", "Regina", _WEST, "in the middle of the Prairies",
             "Three gold sheaves of wheat on green, under a red lion."),
    Province("D", "MB", "Manitoba", "Winnipeg", _WEST, "on the eastern Prairies",
             "A bison stands on a rock, under a red cross."),
    Province("E", "ON", "Ontario", "Toronto", _CENTRAL, "north of the Great Lakes",
             "Three gold maple leaves on green, under a red cross."),
    Province("F", "QC", "Quebec", "Quebec City", _CENTRAL, "east of Hudson Bay",
             "Three gold fleurs-de-lis, a gold lion and three green maple leaves."),
    Province("G", "NB", "New Brunswick", "Fredericton", _ATLANTIC, "north of the Bay of Fundy",
             "A ship with oars and a white sail, under a gold lion."),
    Province("H", "NS", "Nova Scotia", "Halifax", _ATLANTIC, "on an Atlantic peninsula",
             "A blue X on white, with a red lion on a small gold shield."),
    Province("I", "PE", "Prince Edward Island", "Charlottetown", _ATLANTIC,
             "in the Gulf of St. Lawrence",
             "A big oak and three little ones, under a gold lion."),
    Province("J", "NL", "Newfoundland and Labrador", "St. John's", _ATLANTIC, "farthest east",
             "A white cross on red, with two gold lions and two white unicorns."),
    Province("K", "YT", "Yukon", "Whitehorse", _NORTH, "in the North, beside Alaska",
             "A river between two red peaks with gold coins, under a red cross."),
    Province("L", "NT", "Northwest Territories", "Yellowknife", _NORTH, "around Great Slave Lake",
             "A white fox's face and gold bars, under ice with a blue wave."),
    Province("M", "NU", "Nunavut", "Iqaluit", _NORTH, "farthest north",
             "A round shield with a star, five suns, a stone lamp and an inuksuk."),
)
# fmt: on
BY_KEY = {province.key: province for province in PROVINCES}
BY_CODE = {province.code: province for province in PROVINCES}
