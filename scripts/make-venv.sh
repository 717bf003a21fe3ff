#!/bin/sh
# Makes .venv with the Python that is named, unless there is one that works.
set -eu
. scripts/system-packages.sh
python=$1

is_recent() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }
can_import() { "$1" -c "import $2" 2>/dev/null; }

if is_recent .venv/bin/python && can_import .venv/bin/python pip; then exit 0; fi

if [ "$python" = python3 ] && ! has python3; then
  echo "Python is not installed."
  install_package python python3 python3-venv || true
elif [ "$python" = python3 ] && ! is_recent python3 && has brew; then
  echo "The Python that came with this system is too old."
  run brew install python && python=$(brew --prefix)/bin/python3
fi
if ! is_recent "$python"; then
  echo "Dreadpress needs Python 3.11 or later, and $python is older or cannot be run." >&2
  echo "Install one and name it, as in: make PYTHON=python3.12" >&2
  exit 1
fi
if ! can_import "$python" ensurepip; then
  echo "Python's venv module, which Debian and Ubuntu package separately, is not installed."
  version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
  install_package python "python$version-venv"
fi

# A run that failed can leave one with no pip, or with a link to a Python that is too old.
run "$python" -m venv --clear .venv
