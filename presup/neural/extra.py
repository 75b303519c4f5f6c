"""Checks that the `neural` extra is installed, before anything imports it."""

from importlib.util import find_spec

from presup.errors import ModelError

PACKAGES = ("torch", "transformers", "peft", "accelerate")


def require_extra() -> None:
    """Raise unless the models' libraries can be imported."""
    if missing := [name for name in PACKAGES if find_spec(name) is None]:
        raise ModelError(
            f"The neural models need {', '.join(missing)}: "
            "in presup's folder, run pip install '.[neural]'."
        )
