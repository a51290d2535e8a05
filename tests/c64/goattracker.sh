#!/usr/bin/env bash
# Has GoatTracker pack NAME.sng, in this folder, as NAME.sid with its usual settings. Debian's build packs only from
# its window, so this presses the keys. It needs a display.
# Usage: goattracker.sh NAME
set -euo pipefail

HOME=$PWD SDL_AUDIODRIVER=dummy goattracker "$1.sng" >/dev/null 2>&1 &
trap 'kill -KILL $!' EXIT
xdotool search --sync --name GoatTracker mousemove --window %1 20 20

press() {
    xdotool keydown "$1" sleep 0.1 keyup "$1" sleep 0.2
}
# F9 asks five questions. A busy machine may miss a key, and one too many does no harm.
for _ in {1..10}; do
    press F9
    for _ in {1..6}; do
        press Return
        if [[ -s $1.sid ]]; then exit 0; fi
    done
done
echo "GoatTracker wrote no $1.sid" >&2
exit 1
