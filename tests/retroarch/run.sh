#!/bin/sh
# Runs the RetroArch tests on an X server of their own and, where the system permits, in a network
# namespace that has only the loopback interface. Without one, the netplay test is skipped.
# Usage: run.sh PROGRAM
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

# The tests run in real time and mostly wait, so two halves go side by side.
program=$1
run_half() {
    result=0
    report=$(xvfb-run --server-num="$2" --auto-servernum "$program" "$1" 2>&1) || result=$?
    echo "$report"
    return $result
}
run_half first 100 &
failed=0
run_half second 200 || failed=1
wait $! || failed=1
exit $failed
