"""Drop files: find the one that the BBS left, and read it into a Caller."""

from common.dropfile.caller import Caller
from common.dropfile.find import drop_files_in, find_caller
from common.dropfile.read import read_caller

__all__ = ["Caller", "drop_files_in", "find_caller", "read_caller"]
