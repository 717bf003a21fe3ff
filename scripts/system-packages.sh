# Read in by the scripts that set up a clone. Each command is shown before it is run.

has() { command -v "$1" >/dev/null; }

run() {
  echo "Running: $*"
  "$@"
}

as_root() {
  if [ "$(id -u)" = 0 ]; then
    run "$@"
  elif has sudo; then
    run sudo "$@"
  else
    echo "There is no sudo here, so ask an administrator to run: $*" >&2
    return 1
  fi
}

# Takes Homebrew's name for something, and then Debian's. It fails where there is neither.
install_package() {
  formula=$1
  shift
  if has apt-get; then
    # One repository that is out of reach fails the update, though the others may be enough.
    as_root apt-get update || true
    as_root apt-get install -y "$@"
  elif has brew; then
    run brew install "$formula"
  else
    return 1
  fi
}
