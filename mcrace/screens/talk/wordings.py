"""The sports page's wordings. Any headline of a kind must suit any of its bodies."""

from typing import NamedTuple

from mcrace.rules.events import Event
from mcrace.rules.month import Kind


class Wordings(NamedTuple):
    headlines: tuple[str, ...]
    bodies: tuple[str, ...]


BY_KIND = {
    Kind.UPSET: Wordings(
        headlines=(
            "{name} stuns {other}",
            "Little engine could, says {name}",
            "{name} topples a giant",
            "Size isn't everything, finds {other}",
            "{other} outrun by a lawn mower",
            "Upset! {name} by sheer nerve",
        ),
        bodies=(
            "{name} brought a {engine} to a {big_engine} fight, and won. {other} has asked to see "
            "the receipt.",
            "Nobody gave the {engine} a chance, least of all its own crew, who had gone for "
            "lunch. {name} beat {other} anyway.",
            "{other} had a {big_engine}. {name} had a {engine} and a good breakfast. Score one "
            "for breakfast.",
            "The timekeeper shook his clock twice, but it still said that {name} and a {engine} "
            "had beaten {other}.",
            "Witnesses say that {other} laughed at the little {engine}. The laughter lasted until "
            "about half track, when {name} went by.",
            "A {big_engine} is for sale, cheap. Apply to {other}, and do not mention {name}.",
        ),
    ),
    Kind.BLOWN: Wordings(
        headlines=(
            "{name} scatters a {engine}",
            "Piston showers follow {name}",
            "{name} goes out with a bang",
            "Engine leaves {name} without notice",
            "Loud noise traced to {name}",
        ),
        bodies=(
            "The {engine} let go against {other}. {name} asks anyone who finds a piece to bring "
            "it to the front gate.",
            "{name} owned one {engine} at the start line, and some four hundred smaller ones soon "
            "after. {other} took the win.",
            "A crankshaft belonging to {name} came down in the Hendersons' birdbath. The {engine} "
            "is survived by its dipstick.",
            '"It was making a funny noise," said {name} of the {engine}, "and then it made a '
            'really funny one." {other} won.',
            "Fans at the race with {other} were treated to free fireworks, courtesy of {name} and "
            "a late {engine}.",
        ),
    ),
    Kind.BET_WON: Wordings(
        headlines=(
            "{name} cleans out the bookie",
            "{dollars} bet pays off for {name}",
            "Bookie weeps as {name} collects",
            "{name} bets big, wins big",
            "{name} doubles {dollars}",
            "Wheelbarrow sent for {name}",
        ),
        bodies=(
            "{name} put {dollars} on the line and beat {other} to the other one. The bookie is "
            "resting quietly.",
            "The bookie counted out {dollars} one bill at a time, saying goodbye to each. {name} "
            "had just beaten {other}.",
            '"I was never worried," said {name}, who had {dollars} riding on the race with '
            "{other}, and had chewed through a glove.",
            "{name} bet {dollars} without knowing who was in the other lane. It was {other}, and "
            "it was fine.",
            "A win over {other} earned {name} an extra {dollars}. Eleven new cousins have since "
            "come forward.",
            "The bookie has canceled his trip to Florida, after {name} beat {other} with "
            "{dollars} at stake.",
        ),
    ),
    Kind.BET_LOST: Wordings(
        headlines=(
            "{name} drops {dollars}",
            "Bookie sends {name} flowers",
            "{name} waves goodbye to {dollars}",
            "Sure thing fails {name}",
            "{name} bets the farm, loses farm",
            "A costly quarter mile for {name}",
        ),
        bodies=(
            "{name} bet {dollars} and lost to {other}. The bookie was later seen pricing boats.",
            '"I had a system," said {name}. The system did not allow for {other}, and cost '
            "{dollars}.",
            "{name} is {dollars} lighter after meeting {other}, which should at least help the "
            "car.",
            "The bookie thanks {name} for the gift of {dollars}, and {other} for arranging it.",
            "After losing {dollars} on a race with {other}, {name} was seen asking if the ketchup "
            "at the snack bar is free.",
            "{name} had {dollars} and a good feeling. Thanks to {other}, the bookie now has both.",
        ),
    ),
    Kind.PROMOTION: Wordings(
        headlines=(
            "{name} makes {rank}",
            "{name} moves up in the world",
            "New rank, same socks for {name}",
            "Make way for {name}",
            "{name} joins the {rank}s",
            "Bigger purses ahead for {name}",
        ),
        bodies=(
            "With {dollars} in the cash box, {name} now ranks as {rank}. The crew has ordered a "
            "larger helmet.",
            "{name} has reached {rank}, where a win pays {purse}. \"I won't forget the little "
            'people," the driver told whoever we are.',
            "The track has promoted {name} to {rank}. The honor comes with {purse} a win and a "
            "parking spot away from the geese.",
            "{name} made {rank} with {dollars}. A cake was served, tasting faintly of gear oil.",
            "Neighbors recall {name} as a noisy child who ran everywhere. That child now holds "
            "the rank of {rank}, and {dollars}.",
            "It is {rank} {name} from now on, at {purse} a win. Mother still wants the garage "
            "cleaned.",
        ),
    ),
    Kind.LEAD: Wordings(
        headlines=(
            "{name} takes the lead",
            "{name} roars past {other}",
            "New name on top: {name}",
            "{other} looks up, sees {name}",
            "{name} grabs first place",
            "Move over for {name}",
        ),
        bodies=(
            "{name} leads {other} {margin}, {when}. The trophy engraver has put down his tools "
            "and sighed.",
            "The standings have a new leader {when}: {name}, {margin}. {other} says that second "
            "is roomier anyway.",
            "{name} is in front {margin}, {when}. {other} had no comment, and had it loudly.",
            "The boy who changes the scoreboard went up the ladder again, to put {name} over "
            "{other} {margin}, {when}.",
            '"The view is lovely," said {name}, who tops the standings {margin} {when}. {other} '
            "was seen kicking a tire.",
            "{name} heads {other} {margin}, {when}. The snack bar has renamed its chili dog "
            "accordingly.",
        ),
    ),
    Kind.RECORD: Wordings(
        headlines=(
            "{name} takes the {record}",
            "Record falls to {name}",
            "{name} rewrites the book",
            "{other} loses record to {name}",
            "{mark} for {name}",
            "Sign painter called for {name}",
        ),
        bodies=(
            "{name} set a new {record}: {mark}. {other}, who held it, had only just had the "
            "shirts printed.",
            "The {record} now stands at {mark}, and belongs to {name}. The name of {other} came "
            "off with a little turpentine.",
            '"Records are made to be broken," said {other}, through closed teeth, as {name} took '
            "the {record} with {mark}.",
            "Officials checked twice, once with their glasses on. It is {mark} for {name}, and a "
            "new {record}.",
            "With {mark}, {name} has the {record}. {other} has the memories.",
            "{name} took the {record} from {other} with {mark}. The track keeps its book in "
            "pencil for just this reason.",
        ),
    ),
    Kind.BOSS: Wordings(
        headlines=(
            "{name} humbles {other}",
            "{other} meets {name}, regrets it",
            "Down goes {other}!",
            "{name} shows the boss who's boss",
            "{other} is not taking calls",
        ),
        bodies=(
            "{name} beat {other}, terror of the {rank}s, and collected {dollars}. The loser has "
            "locked himself in his trailer.",
            "{other} had promised to eat his hat if {name} won the feature. He is said to be "
            "about halfway. The winner got {dollars}.",
            "The {rank}s have a new hero in {name}, who took {dollars} and most of the swagger "
            "off {other}.",
            "{other} blamed the sun, the wind and a bee. {name} blamed talent, and left with "
            "{dollars}.",
        ),
    ),
    Kind.BOUNTY: Wordings(
        headlines=(
            "{name} collects the bounty",
            "Wanted: {other}. Found by {name}",
            "{name} bags the leader",
            "Price on {other} is paid",
        ),
        bodies=(
            "{name} ran down {other} and claimed the {dollars} bounty. The poster did not do the "
            "leader justice.",
            "It is lonely at the top, but not lonely enough for {other}, whose car was beaten by "
            "{name} for a bounty of {dollars}.",
            "The track paid {name} {dollars} for bringing in {other}. A hat was tipped. A "
            "tumbleweed was hired for the occasion.",
            "{name} is {dollars} richer for beating the leader. {other} has been pricing false "
            "mustaches.",
        ),
    ),
    Kind.REVENGE: Wordings(
        headlines=(
            "{name} gets even",
            "Revenge for {name}",
            "{name} pays {other} back",
            "{other} had it coming, says {name}",
        ),
        bodies=(
            "{name} has settled a score with {other}. Revenge is best served cold, but this was "
            "served at well over a hundred miles an hour.",
            '"I had forgotten all about it," said {name}, taking a picture of {other} off the '
            "dartboard.",
            "{other} started it, and {name} has finished it. Both mothers have been informed.",
            "{name} beat {other} in a grudge match, then crossed a name off a list. We saw the "
            "list. It goes on.",
        ),
    ),
    Kind.DUEL_WON: Wordings(
        headlines=(
            "{name} beats {other}",
            "{name} calls out {other}, and wins",
            "Bad news waiting for {other}",
            "{name} strikes while {other} is out",
            "{other} loses without showing up",
            "Challenge goes to {name}",
        ),
        bodies=(
            "{name} challenged the car of {other} and beat it. A note was left under the wiper.",
            "{other} was away from the track, and is advised to sit down before reading this. "
            "{name} won.",
            "{name} beat {other} in a challenge, and has told everyone, including a mailbox.",
            "The car did its best, but {other} was not in it and {name} was in a hurry.",
            "{name} took a challenge race from {other}. Friends of both expect to hear more about "
            "it. Much more.",
            '"Nothing personal," said {name} after beating {other}, and then did a small dance.',
        ),
    ),
    Kind.DUEL_LOST: Wordings(
        headlines=(
            "{name} loses to a parked car",
            "{other} wins from the couch",
            "Challenge backfires on {name}",
            "{other} sees off {name}",
            "{name} picks the wrong car",
            "Easy money for {other}",
        ),
        bodies=(
            "{name} challenged {other} and lost. The winner earned {dollars}, and may have been "
            "asleep.",
            "{other} made {dollars} without leaving the house, thanks to a kind donation of "
            "effort by {name}.",
            '"It looked slower standing still," said {name} of the car that won {dollars} for '
            "{other}.",
            "{name} threw down the gauntlet, and the car of {other} ran over it, collecting "
            "{dollars}.",
            "{other} turned back a challenge from {name} and won {dollars}. Asked how it felt, "
            "the car said nothing.",
            "{name} would like it known that the race with {other} was only practice. The "
            "{dollars} paid to the winner was real.",
        ),
    ),
    Kind.CUP: Wordings(
        headlines=(
            "{name} wins the Dial-In Cup",
            "Dial-In Cup goes to {name}",
            "{name} is right on the dot",
            "Set your watch by {name}",
        ),
        bodies=(
            "{name} ran the week's truest race among the {rank}s, and takes {dollars} and a cup "
            "that only leaks a little.",
            "The {rank} Dial-In Cup and {dollars} go to {name}. The railroad has called to ask "
            "how it is done.",
            "Others were louder, but no {rank} was more exact. {name} gets {dollars}, and the cup "
            "once the starter has finished his soup.",
            "{name} won {dollars} in the {rank} class for doing just what was expected, a first "
            "in the family.",
        ),
    ),
    Kind.CHAMPION: Wordings(
        headlines=(
            "{name} is champion!",
            "{month} belongs to {name}",
            "All hail {name}",
            "{name} takes the {month} crown",
        ),
        bodies=(
            "{name} won {month} with {dollars}, ahead of {other}. The parade is expected to last "
            "about nine seconds.",
            "The {month} crown goes to {name}, with {dollars}. Runner-up {other} clapped, once.",
            "{name} ended {month} on top with {dollars}. {other} was second, and points out that "
            "everyone is now broke again.",
            "With {dollars}, {name} is champion of {month}. {other} held the ladder while the "
            "banner went up, and was closely watched.",
        ),
    ),
    Kind.GRANDSTAND: Wordings(
        headlines=(
            "{name} buys the grandstand",
            "Please be seated, says {name}",
            "Grandstand renamed for {name}",
            "{name} spends {dollars} on a sign",
        ),
        bodies=(
            "For {dollars}, the grandstand now bears the name of {name}. The splinters remain "
            "free to all.",
            "{name} has paid {dollars} to be heckled from a grandstand of the same name.",
            "The ribbon was cut on the {name} Grandstand, a {dollars} gift. It is the old "
            "grandstand.",
            '"I just wanted somewhere to sit," said {name}, after writing a check for {dollars}. '
            "The pigeons come with it.",
        ),
    ),
    Kind.NATIONALS: Wordings(
        headlines=(
            "{name} wins the Nationals!",
            "Nationals glory for {name}",
            "{name} takes the big one",
            "{dollars} Nationals win for {name}",
        ),
        bodies=(
            "{name} beat {other} at the Motor City Nationals for {dollars}. The cheer knocked a "
            "cow over in the next county.",
            "Before a crowd that had eaten the snack bar bare, {name} won the Nationals and "
            "{dollars}. {other} won a long drive home.",
            "They will talk for years of how {name} beat {other} at the Nationals. {name} will "
            "see to that, and has {dollars} for stamps.",
            "{name} took the Nationals from {other}, and {dollars} on a check so large that it "
            "needed its own trailer.",
        ),
    ),
}

WRECKS = {
    Event.BLOWOUT: Wordings(
        headlines=(
            "Bald tire undoes {name}",
            "One race too many for {name}",
            "Pop goes {name}",
            "{name} runs out of rubber",
            "Tire retires, and so does {name}",
            "{name} saves on tires, loses car",
        ),
        bodies=(
            "{name} thought that the tires had one more race in them. They had about half. "
            "{other} won.",
            "A tire you could read this paper through let go under {name}, who is unhurt and "
            "shopping for a car.",
            '"Tread is mostly for looks," said {name} before the race with {other}. The driver '
            "was not available afterward.",
            "The crew chief told {name} so. He would like that printed, and here it is.",
            "{name} met {other} on bald tires, and finished on the roof. The roof had more grip.",
            "{name} walked away from a blowout against {other}, carrying the steering wheel and a "
            "tire catalog.",
        ),
    ),
    Event.WALL: Wordings(
        headlines=(
            "{name} meets the wall",
            "Wall 1, {name} 0",
            "{name} misses fan, finds wall",
            "{name} spares a fan, not the car",
            "{name} adds paint to the wall",
            "Stray fan sends {name} swerving",
        ),
        bodies=(
            "{name} swerved around a fan who was chasing his hat. Driver, fan and hat are fine. "
            "The car is not.",
            "A man crossed the strip to ask where the restrooms were. {name} missed him, hit the "
            "wall, and pointed.",
            "{name} gave up a car, and the race with {other}, to spare a fan who had dropped a "
            "corn dog. The corn dog was not saved.",
            "The wall kept its perfect record against {name}, who was dodging a fan at the time. "
            "{other} sends a card.",
            "A fan wanted a close-up of {name}, and got a very good one. The driver chose the "
            "wall, and is unhurt.",
            "{name} is being called a hero for missing a wandering fan, and something else by the "
            "man who paints the wall.",
        ),
    ),
    Event.OIL_SLICK: Wordings(
        headlines=(
            "{name} finds the oil",
            "Oil slick spins {name}",
            "{name} takes up figure skating",
            "{name} strikes oil",
            "Round and round goes {name}",
            "A slippery day for {name}",
        ),
        bodies=(
            "{name} hit oil against {other}, and saw the grandstand go by five times. The car is "
            "scrap.",
            "The track says that the puddle was clearly marked, by the wreck of {name}.",
            "{name} performed a triple spin in the race with {other}. The judges loved it. The "
            "car did not live to hear the scores.",
            "Oil was discovered on the strip by {name}, who is unhurt but does not get to keep it.",
            "{name} is fine after an oil slick, and hopes to stop walking in circles by the "
            "weekend. {other} won.",
            "The slick that wrecked {name} has been traced to the snack bar's french fries.",
        ),
    ),
    Event.BROKEN_AXLE: Wordings(
        headlines=(
            "Axle snaps under {name}",
            "{name} passed by own wheel",
            "{name} comes apart",
            "Wheels come off for {name}",
            "{name} tries it on three wheels",
            "{name} gets a bad break",
        ),
        bodies=(
            "An axle broke in the race with {other}. {name} did not finish, but the left rear "
            "wheel set a personal best.",
            "A wheel belonging to {name} was last seen on the interstate, signaling properly.",
            "{name} is unhurt after an axle snapped. Parts 'R' Us says that it was guaranteed "
            "right up until then.",
            "{name} and the back of the car have gone their separate ways. {other} got the purse.",
            '"I thought, that wheel looks just like mine," said {name}, whose car was wrecked a '
            "moment later.",
            "A broken axle turned the dragster of {name} into a plow. The track may put in beans.",
        ),
    ),
}

LONE_CHAMPION = Wordings(
    headlines=BY_KIND[Kind.CHAMPION].headlines,
    bodies=(
        "{name} won {month} with {dollars}. Nobody else had a dime, so there was plenty of room "
        "on the podium.",
        "The {month} crown goes to {name}, with {dollars}. Second place went to a traffic cone.",
        "{name} ended {month} with {dollars} and no rival in sight, and thanked everyone who "
        "stayed home.",
        "With {dollars}, {name} is champion of {month}, and also the whole parade.",
    ),
)
