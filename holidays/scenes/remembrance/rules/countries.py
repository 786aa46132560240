"""The countries that are large enough to be made out on the map."""

from typing import NamedTuple


class Country(NamedTuple):
    letter: str  # of its pixels in `europe`
    name: str
    capital: str
    place: str  # where it lies, in words that don't give its name away
    neighbours: str  # by land, within Europe, divided by commas

    @property
    def in_a_sentence(self) -> str:
        return with_article(self.name)

    @property
    def borders(self) -> list[str]:
        return self.neighbours.split(", ") if self.neighbours else []


def with_article(name: str) -> str:
    return f"the {name}" if name in ("Netherlands", "United Kingdom") else name


COUNTRIES = (
    Country(
        "A",
        "Austria",
        "Vienna",
        "in the eastern Alps, with no coast",
        "Germany, Czechia, Slovakia, Hungary, Slovenia, Italy, Switzerland, Liechtenstein",
    ),
    Country(
        "Q",
        "Belarus",
        "Minsk",
        "in the east, with no coast",
        "Poland, Lithuania, Latvia, Russia, Ukraine",
    ),
    Country(
        "B",
        "Belgium",
        "Brussels",
        "in the west, on the North Sea",
        "France, Luxembourg, Germany, Netherlands",
    ),
    Country(
        "X",
        "Bulgaria",
        "Sofia",
        "in the south-east, on the Black Sea",
        "Romania, Serbia, North Macedonia, Greece, Turkey",
    ),
    Country(
        "Z",
        "Czechia",
        "Prague",
        "in the middle of Europe, with no coast",
        "Germany, Poland, Slovakia, Austria",
    ),
    Country("K", "Denmark", "Copenhagen", "between the North Sea and the Baltic Sea", "Germany"),
    Country("e", "Estonia", "Tallinn", "in the north-east, on the Baltic Sea", "Latvia, Russia"),
    Country(
        "M", "Finland", "Helsinki", "in the far north, on the Baltic Sea", "Sweden, Norway, Russia"
    ),
    Country(
        "F",
        "France",
        "Paris",
        "between the Atlantic and the Mediterranean Sea",
        "Belgium, Luxembourg, Germany, Switzerland, Italy, Monaco, Spain, Andorra",
    ),
    Country(
        "D",
        "Germany",
        "Berlin",
        "on the North Sea and the Baltic Sea",
        "Denmark, Poland, Czechia, Austria, Switzerland, France, Luxembourg, Belgium, Netherlands",
    ),
    Country(
        "G",
        "Greece",
        "Athens",
        "in the south-east, on the Aegean Sea",
        "Albania, North Macedonia, Bulgaria, Turkey",
    ),
    Country(
        "H",
        "Hungary",
        "Budapest",
        "on the River Danube, with no coast",
        "Austria, Slovakia, Ukraine, Romania, Serbia, Croatia, Slovenia",
    ),
    Country("C", "Iceland", "Reykjavik", "on an island far north in the Atlantic Ocean", ""),
    Country("J", "Ireland", "Dublin", "on an island in the Atlantic Ocean", "United Kingdom"),
    Country(
        "I",
        "Italy",
        "Rome",
        "on the Mediterranean Sea, shaped like a boot",
        "France, Switzerland, Austria, Slovenia, San Marino, Vatican City",
    ),
    Country(
        "V",
        "Latvia",
        "Riga",
        "in the north-east, on the Baltic Sea",
        "Estonia, Russia, Belarus, Lithuania",
    ),
    Country(
        "T",
        "Lithuania",
        "Vilnius",
        "in the north-east, on the Baltic Sea",
        "Latvia, Belarus, Poland, Russia",
    ),
    Country(
        "N", "Netherlands", "Amsterdam", "on low ground beside the North Sea", "Belgium, Germany"
    ),
    Country(
        "O",
        "Norway",
        "Oslo",
        "in the far north, with a long coast of fjords",
        "Sweden, Finland, Russia",
    ),
    Country(
        "L",
        "Poland",
        "Warsaw",
        "on the south shore of the Baltic Sea",
        "Germany, Czechia, Slovakia, Ukraine, Belarus, Lithuania, Russia",
    ),
    Country("P", "Portugal", "Lisbon", "in the south-west, on the Atlantic Ocean", "Spain"),
    Country(
        "R",
        "Romania",
        "Bucharest",
        "in the south-east, on the Black Sea",
        "Ukraine, Moldova, Bulgaria, Serbia, Hungary",
    ),
    Country(
        "v",
        "Slovakia",
        "Bratislava",
        "in the middle of Europe, with no coast",
        "Czechia, Poland, Ukraine, Hungary, Austria",
    ),
    Country(
        "E",
        "Spain",
        "Madrid",
        "between the Atlantic and the Mediterranean Sea",
        "Portugal, France, Andorra",
    ),
    Country("S", "Sweden", "Stockholm", "in the north, on the Baltic Sea", "Norway, Finland"),
    Country(
        "W",
        "Switzerland",
        "Bern",
        "in the Alps, with no coast",
        "France, Germany, Austria, Liechtenstein, Italy",
    ),
    Country(
        "Y",
        "Ukraine",
        "Kyiv",
        "in the east, on the Black Sea",
        "Belarus, Russia, Moldova, Romania, Hungary, Slovakia, Poland",
    ),
    Country(
        "U",
        "United Kingdom",
        "London",
        "on islands between the Atlantic and the North Sea",
        "Ireland",
    ),
)

# Named on the map, but never asked about: most of each lies beyond its edge.
ON_THE_EDGE = {"r": "Russia", "t": "Turkey"}
