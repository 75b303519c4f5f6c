"""The errors that presup raises on purpose."""


class PresupError(Exception):
    """Base of every error that a caller is expected to handle."""


class InputError(PresupError):
    """The text, file or argument cannot be used."""


class InputTypeError(InputError, TypeError):
    """Something other than text was given where text is needed."""


class UsageError(InputError):
    """The options do not go together."""


class ParserError(PresupError):
    """The spaCy pipeline cannot be found, downloaded or used."""


class LexiconError(PresupError):
    """A YAML file of rules, words or grammar is not valid."""


class ModelError(PresupError):
    """A neural model, its libraries or its device cannot be found or used."""


class WorkerError(PresupError):
    """A worker process or a cluster cannot be reached, or has failed."""
