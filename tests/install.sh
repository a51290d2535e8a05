#!/usr/bin/env bash
# Installs a build into a temporary folder, and uses it from there. It needs a display.
# Usage: tests/install.sh BUILD_FOLDER
set -euo pipefail
build=$(realpath "$1")
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT
trap 'echo "Line $LINENO failed: $BASH_COMMAND" >&2' ERR
cd "$home"
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home

# Moving it shows that no path is built in.
cmake --install "$build" --prefix "$home/first" >/dev/null
mv first "là bas"
share="$home/là bas/share"
PATH="$home/là bas/bin:$PATH"

tileproof check "$share/tileproof/levels/starter-pack.json" --require tight >/dev/null
tileproof export "$share/tileproof/levels/1-mind-the-gap.level" -o game.prg
[[ $(od -An -N2 -tx1 game.prg) == " 01 08" ]]
tileproof-editor "$share/tileproof/levels/1-mind-the-gap.level" --screenshot editor.png
tileproof-editor --play --screenshot player.png
[[ -s editor.png && -s player.png && -s $share/doc/tileproof/LICENSE && -s $share/tileproof/schemas/pack.schema.json ]]

desktop-file-validate "$share"/applications/tileproof-{editor,slinkers}.desktop
[[ -s $share/icons/hicolor/scalable/apps/tileproof.svg ]]
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
grep -q 'application/x-tileproof-level:\*.level' "$share/mime/globs2"

# shellcheck source=packaging/completion.bash
source "$share/bash-completion/completions/tileproof"
completions() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _tileproof "$1"
    echo "${COMPREPLY[*]}"
}
[[ $(completions tileproof s) == "solve suggest" ]]
[[ $(completions tileproof check --max-s) == "--max-seconds --max-states" ]]
[[ $(completions tileproof check --require t) == tight ]]
[[ $(completions tileproof-editor --p) == --play ]]

# The manual pages name every command and option.
documents() {
    local page=$1 word
    shift
    for word in "$@"; do
        [[ $word == --help* || $word == --version ]] || zgrep -qF -- " ${word//-/\\-}" "$share/man/man1/$page.1.gz" ||
            { echo "$page.1 does not name $word" >&2 && return 1; }
    done
}
read -ra words <<<"$(completions tileproof-editor -)"
documents tileproof-editor "${words[@]}"
for command in $(completions tileproof ""); do
    read -ra words <<<"$command $(completions tileproof "$command" -)"
    documents tileproof "${words[@]}"
done
