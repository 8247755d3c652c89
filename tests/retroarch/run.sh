#!/bin/sh
# Runs the RetroArch tests on an X server of their own and, where the system permits, in a network
# namespace that has only the loopback interface. Without one, the netplay test is skipped.
# Usage: run.sh PROGRAM [TEST NAME PATTERN]
set -eu
PATH=$PATH:/usr/sbin:/sbin

if [ -z "${OUTLANE_NETWORK:-}" ]; then
    # The second form is for users other than root.
    for flags in -n -rn; do
        if refusal=$(unshare "$flags" ip link set lo up 2>&1); then
            OUTLANE_NETWORK=isolated exec unshare "$flags" sh "$0" "$@"
        fi
    done
    echo "The netplay test is skipped: it runs only in a network namespace ($refusal)."
else
    ip link set lo up
fi
exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24 -nolisten tcp' "$@"
