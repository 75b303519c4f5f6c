"""Find the files of a folder."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path


def visible_files(folder: Path, report: Callable[[str], None]) -> list[Path]:
    """Return the files in name order, with those of subfolders and of links to folders."""
    return sorted(_walk(folder, report))


def _walk(folder: Path, report: Callable[[str], None]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        report(f"Cannot read {error.filename}: {error.strerror}.")

    top = folder.resolve()
    seen = {top}
    for parent, folders, files in os.walk(folder, onerror=unreadable, followlinks=True):
        names, folders[:] = sorted(filter(_is_visible, folders)), []
        for name in names:
            path = Path(parent, name)
            real = path.resolve()
            # A link may lead to a folder that is read anyway, or back to one above it.
            is_loop = path.is_symlink() and (real.is_relative_to(top) or top.is_relative_to(real))
            if real not in seen and not is_loop:
                seen.add(real)
                folders.append(name)
        paths = (Path(parent, name) for name in filter(_is_visible, files))
        # A broken link is kept, so that it is reported. A pipe would never end.
        yield from (path for path in paths if path.is_file() or not path.exists())


def _is_visible(name: str) -> bool:
    # Office keeps a "~$" file beside each one that is open.
    return not name.startswith((".", "~$"))
