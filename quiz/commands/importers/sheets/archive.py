"""The sheets of an .xlsx or .ods file, each of which is a ZIP archive.

Questions and word lists are both read through here. Each reader words these faults in its own way.
"""

import io
import re
import zipfile

from quiz.commands.importers.sheets import opendocument, workbook
from quiz.commands.importers.sheets.table import Sheet
from quiz.store.textfile import Unreadable


class TooLarge(Exception):
    """When it is unpacked."""


class OtherArchive(Exception):
    """It is no workbook. The names of its parts may tell what it is."""

    def __init__(self, parts: list[str]) -> None:
        super().__init__()
        self.parts = parts


class DamagedArchive(Exception):
    """Its text is the library's own complaint."""


def sheets_in(data: bytes, largest_unpacked: int) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > largest_unpacked:
                raise TooLarge
            parts = archive.namelist()
            if any(re.fullmatch(r"xl/workbook\w*\.xml", part) for part in parts):
                return workbook.sheets_of(data)
            if "mimetype" in parts and b".spreadsheet" in archive.read("mimetype"):
                return opendocument.sheets_of(archive)
            raise OtherArchive(parts)
    except (TooLarge, OtherArchive, Unreadable):
        raise
    except Exception as error:  # The libraries have no error of their own for a damaged file.
        raise DamagedArchive(str(error)) from None
