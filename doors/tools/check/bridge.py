"""Whether a bridge is answering in a folder."""

from pathlib import Path

from common import Home, split_lines
from common.errors import reason
from common.paths import find_in
from doors.bridge.knock import knock
from doors.bridge.protocol import STUB
from doors.tools.check.report import Report


def examine_bridge(report: Report, folder: Path, home: Home, *, is_data_named: bool) -> None:
    answer = None
    install = f"'doors install dosbox --to {folder}'"
    try:
        if not find_in(folder, STUB):
            report.problems.append(f"There is no {STUB} in {folder}. Run {install}.")
        elif (answer := knock(folder, home.clock)) is None:
            data = home.folder if is_data_named else "YOUR_DATA_FOLDER"
            report.problems.append(
                f"No bridge is answering. Run 'doors bridge {folder} --data {data}'."
            )
    except OSError as error:
        report.problems.append(
            f"Can't use {error.filename}: {reason(error)}. As the bridge's user, run {install}."
        )
    report.facts["bridge"] = answer is not None
    words = " ".join(split_lines(answer.decode(home.code_page, "replace"))) if answer else ""
    report.lines.append(("Bridge", words or f"not answering in {folder}"))
