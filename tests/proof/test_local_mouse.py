"""The doors at a local terminal, as real processes. The children's are played by clicks."""

from tests.hallow.player import write_sums
from tests.proof.every_door import every_door
from tests.support.board import Line
from tests.support.shared import command
from tests.wordsearch.player import solve


def click(line, column, row):
    place = bytes([33 + column, 33 + row])
    line.send(b"\x1b[M " + place + b"\x1b[M#" + place)  # down, and up


def click_on(line, words):
    line.expect(words)
    row, text = next(row for row in enumerate(line.terminal.text.splitlines()) if words in row[1])
    click(line, text.index(words), row)


def start_quiz(line):
    line.expect("Press any key")
    line.send(" ")
    click_on(line, "P]lay")
    line.expect("Name:")
    line.send("Al\r")
    line.expect("Go on")
    line.send(" ")
    click_on(line, "yes")


@every_door
def test_a_bare_command_plays_at_the_keyboard(tmp_path, guide):
    with Line("pty", tmp_path, encoding="utf-8", rows=25) as line:
        line.launch(command(guide.name)).expect(guide.title)
        line.send(guide.way_in)
        line.expect(guide.menu)
        assert line.hang_up() == 3
    assert "came in on local" in (tmp_path / f"{guide.name.upper()}.LOG").read_text()


def test_a_holiday(tmp_path):
    write_sums(tmp_path, name="THANKS.DAT")
    with Line("pty", tmp_path, encoding="utf-8") as line:
        line.launch(command("holidays")).expect("Terminal")
        click_on(line, "Dinner")
        start_quiz(line)
        click_on(line, "Pizza")
        line.expect("Pizza for|wished for")
        assert line.hang_up() == 3
    assert "Al" in (tmp_path / "THANKS10.ASC").read_text()


def test_book_search(tmp_path):
    write_sums(tmp_path, name="BOOKS.DAT")
    (tmp_path / "BOOKS.LST").write_text("".join(f"567, Bones {number}\n" for number in range(4)))
    with Line("pty", tmp_path, encoding="utf-8") as line:
        start_quiz(line.launch(command("booksearch")))
        click_on(line, "Bones")
        click_on(line, "nature and math")
        line.expect("1 book found")
        assert line.hang_up() == 3
    assert "Al" in (tmp_path / "BOOKS10.ASC").read_text()


def test_word_search(tmp_path):
    with Line("pty", tmp_path, encoding="utf-8") as line:
        line.launch(command("wordsearch", "--theme", "ocean")).expect("Press any key")
        line.send(" ")
        line.expect(r"(?s)0 of 12 found.*\[Q\]uit")
        rows = line.terminal.text.splitlines()
        top, letters = next(row for row in enumerate(rows) if " a  b  c" in row[1])
        ends = solve(line.terminal.text)[0]
        for (column, row), remark in zip(ends, ("Now the other", "1 of 12 found"), strict=True):
            click(line, letters.index(" a  b") + 1 + 3 * column, top + 1 + row)
            line.expect(remark)
        assert line.hang_up() == 3
