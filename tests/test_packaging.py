"""What is left out of setup.cfg works in a checkout and silently drops out of the wheel."""

import ast
import configparser
import re
import subprocess
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = sorted((ROOT / "presup").rglob("*.py"))
DATA_FOLDERS = ("grammar", "lexicons", "triggers")
# nltk.tgrep needs pyparsing, and nltk does not ask for it.
INDIRECT = {"pyparsing"}
SETUP = configparser.ConfigParser()
SETUP.read(ROOT / "setup.cfg", encoding="utf-8")


def distribution_name(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-").replace(".", "-")


def imported_modules():
    for source in SOURCES:
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_package_folder_is_listed():
    code = {".".join(source.parent.relative_to(ROOT).parts) for source in SOURCES}
    data = {f"presup.{folder}" for folder in DATA_FOLDERS}
    assert set(SETUP["options"]["packages"].split()) == code | data


def test_every_data_file_ships():
    for folder in DATA_FOLDERS:
        patterns = SETUP["options.package_data"][f"presup.{folder}"].replace(",", " ").split()
        shipped = {path for pattern in patterns for path in (ROOT / folder).glob(pattern)}
        assert shipped == set((ROOT / folder).rglob("[!.]*.*"))


def test_the_dependencies_are_what_is_imported():
    providers = packages_distributions()
    required = set(map(distribution_name, SETUP["options"]["install_requires"].split()))
    extras = (
        SETUP["options.extras_require"][name]
        for name in ("benepar", "cluster", "download", "neural")
    )
    optional = {distribution_name(each) for extra in extras for each in extra.split()}
    third_party = set(imported_modules()) - sys.stdlib_module_names - {"presup"}
    imported = {distribution_name(providers.get(module, [module])[0]) for module in third_party}
    assert required == (imported - optional) | INDIRECT


def test_importing_presup_loads_neither_spacy_nor_torch():
    script = "import presup, sys; print({'spacy', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
