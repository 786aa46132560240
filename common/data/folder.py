"""The data folder: which one it is, making it, and saying why it can't be used."""

import os
from collections.abc import Mapping
from pathlib import Path

from common.data.disk import sync_folder
from common.errors import SetupError, reason
from common.paths import locate


def data_folder(given: str | None, environ: Mapping[str, str]) -> Path:
    try:
        folder = locate(given or environ.get("DOORS_DATA") or ".").absolute()
    except OSError:
        raise SetupError("the current folder is gone. Give --data a whole path.") from None
    try:
        os.stat(os.path.join(folder, os.curdir))
    except PermissionError as error:
        raise disk_error("enter", folder, error) from None
    except (OSError, ValueError):
        pass  # It is made later, by code that explains its own failure.
    return folder


def make_folder(folder: Path) -> None:
    try:
        if not folder.is_dir():
            missing = [path for path in (folder, *folder.parents) if not path.exists()]
            folder.mkdir(parents=True, exist_ok=True)
            for made in missing:
                sync_folder(made.parent)
    except OSError as error:
        raise SetupError(
            f"can't make the data folder {folder}: {reason(error)}. Name another with --data."
        ) from None


def disk_error(verb: str, path: Path, error: OSError) -> SetupError:
    cure = (
        "Let the door's user write in that folder, or name another with --data."
        if isinstance(error, PermissionError)
        else "The file is as it was; check the disk and its free space."
    )
    return SetupError(f"can't {verb} {path}: {reason(error)}. {cure}")


def too_large(path: Path, largest: int) -> SetupError:
    return SetupError(f"{path} is over {largest // 1024:,} KiB. Replace it or move it away.")
