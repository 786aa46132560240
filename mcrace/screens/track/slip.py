"""The time slip: both runs, and all that the result paid, and why."""

from collections.abc import Iterator, Sequence

from common import WIDTH, Canvas, Color, plural, wrap
from mcrace.rules import table
from mcrace.rules.events import Event
from mcrace.rules.meet import Finish
from mcrace.rules.month import Feat
from mcrace.rules.pits import Work
from mcrace.rules.race import Entry, Meeting, Result, Run
from mcrace.rules.table import Job
from mcrace.screens.look import dollars
from mcrace.screens.talk import words

_LEFT, _WIDTH = 7, 65
_LAST_ROW = 19  # It grows upward from here.
_PLAIN_TOP = 10
_SHORTEST_STREAK = 2
_TOO_LATE = "The tournament moved on while you were at the line, so this one doesn't count."
_FEATS = {Feat.STREAK: "longest streak", Feat.BIGGEST_WIN: "biggest win"}


def draw_slip(
    canvas: Canvas, names: Sequence[str], entry: Entry, result: Result, finish: Finish
) -> None:
    winner = result.own if result.won else result.rival
    runs = list(zip(names, result, strict=True))
    verdict = _verdict(entry, result) if finish.counted else _TOO_LATE
    notes = " ".join(_notes(entry, result, finish, names[1])) if finish.counted else ""
    if not canvas.pictures:
        times = [f"{name}: {_run_in_words(run, run is winner)}." for name, run in runs]
        lines = ["Time slip", *times, verdict]
        for y, line in enumerate([*lines, *wrap(notes, WIDTH)], _PLAIN_TOP):
            canvas.center(y, line)
        return
    verdict_lines = wrap(verdict, _WIDTH - 2)
    note_lines = wrap(notes, _WIDTH - 2) if notes else []
    height = 1 + len(runs) + len(verdict_lines) + len(note_lines)
    left, top = (0, _PLAIN_TOP) if canvas.plain else (_LEFT, _LAST_ROW + 1 - height)
    rows = [(f"{'TIME SLIP':21}{'REACTION':>9}{'E.T.':>9}{'MPH':>8}", Color.BLACK, Color.GREY)]
    rows += [(_run_in_columns(run, run is winner), Color.BLACK, Color.GREY) for run in result]
    band = Color.GREEN if result.won and finish.counted else Color.RED
    rows += [(line, Color.WHITE, band) for line in verdict_lines]
    rows += [(line, Color.BLACK, Color.GREY) for line in note_lines]
    for y, (line, ink, paper) in enumerate(rows, top):
        canvas.write(left, y, f" {line}", ink, paper, width=_WIDTH)
    for y, name in enumerate(names, top + 1):
        canvas.write(left + 1, y, name, Color.BLACK, Color.GREY)


def receipt(done: Sequence[Work]) -> tuple[str, str]:
    """Of a quick stop: what it cost, and whatever else there is to say."""
    jobs = {Job.TIRES: "Tires on", Job.FUEL: "Fuel in"}
    bill = " ".join(f"{jobs[work.job]}: {dollars(work.cost)}." for work in done)
    news = []
    if spare := sum(work.hands - work.job.hands for work in done if work.job is Job.TIRES):
        news.append(f"Tuned: {spare * table.TUNING:.2f} s off each run on this set.")
    if quitters := sum(work.someone_quit for work in done):
        news.append(f"Overworked, {plural(quitters, 'hand')} quit!")
    return bill, " ".join(news)


def _run_in_columns(run: Run, won: bool) -> str:
    times = f"{run.seconds:9.3f}{run.mph:8.1f}" if run.finished else f"{'-':>9}{'-':>8}"
    return f"{'':21}{_reaction(run):>9}{times}  {_fate(run, won)}"


def _run_in_words(run: Run, won: bool) -> str:
    times = f"{run.seconds:.3f} s, {run.mph:.1f} mph" if run.finished else "no time"
    return ", ".join(filter(None, (f"reaction {_reaction(run)}", times, _fate(run, won))))


def _reaction(run: Run) -> str:
    faults: dict[Event | None, str] = {Event.RED_LIGHT: "FOUL", Event.OVER_REVVED: "LATE"}
    return faults.get(run.event, f"{run.reaction:.3f}")


def _fate(run: Run, won: bool) -> str:
    return "WINNER" if won else words.EVENTS[run.event][0] if run.event else ""


def _verdict(entry: Entry, result: Result) -> str:
    both_finished = result.own.finished and result.rival.finished
    margin = f"{abs(result.margin):.3f} s"
    if result.won:
        with_bet = ", with your bet" if entry.stake else ""
        verdict = f"You win {dollars(entry.winnings)}{with_bet}!"
        if both_finished:
            verdict += f" First by {margin}."
    else:
        verdict = f"You lose by {margin}." if both_finished else "You lose."
        if entry.stake:
            verdict += f" The bookie keeps your {dollars(entry.stake)}."
    return verdict


def _notes(entry: Entry, result: Result, finish: Finish, rival_name: str) -> Iterator[str]:
    if result.won and len(parts := _winnings(entry)) > 1:
        yield f"Paid: {', '.join(parts)}."
    if finish.rivals_purse and not result.won:
        yield f"{rival_name} collects {dollars(finish.rivals_purse)}."
    if entry.head_start:
        who = rival_name if entry.head_start > 0 else "You"
        yield f"{who} had {abs(entry.head_start):.2f} s start."
    if result.won and finish.driver.streak >= _SHORTEST_STREAK:
        yield f"{finish.driver.streak} wins in a row!"
    if finish.feats:
        quickest = f"quickest {entry.driver.engine.name}"
        yield f"Track record: {', '.join(_FEATS.get(feat, quickest) for feat in finish.feats)}!"
    if finish.cup_ms:
        yield f"Your best for the week's cup: {finish.cup_ms / 1000:.3f}."


def _winnings(entry: Entry) -> list[str]:
    extras = {
        "boss bonus": entry.boss_bonus,
        "bounty": entry.bounty,
        "revenge": entry.revenge_bonus,
    }
    purse = "feature purse" if entry.meeting is Meeting.FEATURE else "purse"
    parts = {purse: entry.purse - sum(extras.values()), **extras}
    parts["bet doubled to"] = entry.winnings - entry.purse
    return [f"{why} {dollars(amount)}" for why, amount in parts.items() if amount]
