"""Render a report as one HTML file that loads nothing and runs only its own script."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from presup.cli import templates
from presup.cli.terminal import one_line


def render_page(name: str, **values: object) -> str:
    """Fill templates/NAME.html, which extends base.html, with NAME.css and any NAME.js inside."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(templates.__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Plain strings are the user's text; a subclass is markup that a macro made.
        finalize=lambda value: one_line(value) if type(value) is str else value,
    )
    style, script = _asset("base.css") + _asset(f"{name}.css"), _asset(f"{name}.js")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    page = environment.get_template(f"{name}.html")
    return page.render(style=style, script=script, policy=policy, **values)


def _asset(name: str) -> str:
    file = files(templates) / name
    return file.read_text("utf-8") if file.is_file() else ""


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
