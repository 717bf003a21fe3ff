#!/bin/sh
# Installs Pango, which PDFs need, unless the Python that is named can load it already.
set -eu
. scripts/system-packages.sh
python=$1

# macOS does not pass the Makefile's value of this to a shell.
if has brew; then
  DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib:/usr/local/lib:/usr/lib"
  export DYLD_FALLBACK_LIBRARY_PATH
fi

has_pango() { "$python" -c 'import weasyprint' >/dev/null 2>&1; }

if has_pango; then exit 0; fi
echo "PDFs need the Pango library, which is not installed."
if install_package pango libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 && has_pango; then
  exit 0
fi
echo "Pango is still missing, so no PDFs can be made. See docs/installing.md." >&2
exit 1
