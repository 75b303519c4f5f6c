"""Names the parser and finds the YAML that ship with presup."""

from pathlib import Path

DEFAULT_PARSER = "en_presup"
FOLDERS = ("grammar", "lexicons", "triggers")


def builtin_folders() -> list[Path]:
    """Return the YAML folders: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    root = package if (package / FOLDERS[0]).is_dir() else package.parent
    return [root / name for name in FOLDERS]


def wordnet_file() -> Path:
    """Return the table of links that is generated from WordNet."""
    return builtin_folders()[FOLDERS.index("lexicons")] / "wordnet.tsv"
