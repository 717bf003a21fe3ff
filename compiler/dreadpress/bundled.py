"""Where the schemas, templates and packs that ship with Dreadpress lie."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them at its root.
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent

CONTENT = _DATA / "content"
SCHEMAS = _DATA / "schemas"
TEMPLATES = _DATA / "templates"
