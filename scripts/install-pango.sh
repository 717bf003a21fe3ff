#!/bin/sh
# Installs Pango, which PDFs need, unless the Python that is named can load it already.
set -eu

has_pango() { "$1" -c 'import weasyprint' >/dev/null 2>&1; }
run() { echo "Running: $*"; "$@"; }

has_pango "$1" && exit 0
echo "PDFs need the Pango library, which is not installed."
if command -v apt-get >/dev/null; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  run $sudo apt-get update
  run $sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
elif command -v brew >/dev/null; then
  run brew install pango
else
  echo "Install it as docs/print.md says. Until then, all but PDFs will work."
fi
