#!/usr/bin/env bash
# Has GoatTracker pack NAME.sng, in this folder, as NAME.sid with its usual settings. Debian's build packs only from
# its window, so this presses the keys. It needs a display.
# Usage: goattracker.sh NAME
set -euo pipefail

# On a busy machine it may miss a key, so each try is slower than the last.
for pause in 0.2 1 3 3; do
    HOME=$PWD SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 goattracker "$1.sng" >/dev/null 2>&1 &
    timeout 60 xdotool search --sync --name GoatTracker mousemove --window %1 20 20 sleep "$pause" sleep 0.5 || true
    # The options, the address and the zero page stay as they are. Down chooses a .sid file.
    for key in F9 Return Return Return Down Return Return; do
        xdotool keydown "$key" sleep 0.1 keyup "$key" sleep "$pause"
    done
    kill -KILL $! || true
    wait $! 2>/dev/null || true
    if [[ -s $1.sid ]]; then exit 0; fi
done
echo "GoatTracker wrote no $1.sid" >&2
exit 1
