# shellcheck shell=bash
# Bash completion for tileproof and tileproof-editor. Commands and options come from --help, so none is ever missing.

_tileproof() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=
    local asked=("$1")
    [[ $1 == *-editor || $COMP_CWORD -eq 1 ]] || asked+=("${COMP_WORDS[1]}")

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --require) choices="solvable unique tight" ;;
    --algorithm) choices="bfs astar" ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("${asked[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+' | sort -u)
        elif [[ $1 != *-editor && $COMP_CWORD -eq 1 ]]; then
            choices=$("$1" --help 2>/dev/null | sed -nE '/^Subcommands:/I,/^[A-Z].*:$/s/^  ([a-z]+) .*/\1/p')
        fi
        ;;
    esac
    # With no choices, bash completes file names.
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _tileproof tileproof tileproof-editor
