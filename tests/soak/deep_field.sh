#!/bin/sh
# Holds Deep Field to its own figures: how often the casual player reaches each mode, and what plunges give.
# Usage: deep_field.sh OUTLANE [REPORT]. With REPORT it judges that saved playtest and plays nothing.
set -eu

if [ $# -gt 1 ]; then
    report=$(cat "$2")
else
    report=$("$1" playtest tables/deep-field.pinball --only games --player casual --games 300 \
        --reach super_jackpots --no-maps)
fi
echo "$report"

# Fails unless the share of games that reached NAME is from LEAST to MOST percent.
expect_share() {
    share=$(echo "$report" | sed -n "s/.* $1 \([0-9.]*\)%.*/\1/p" | head -n 1)
    if ! awk "BEGIN { exit !(${share:-0} >= $2 && ${share:-0} <= $3) }"; then
        echo "Deep Field: $1 is reached in ${share:-0}% of games, not $2 to $3%" >&2
        exit 1
    fi
}

for goal in first_light meteor_shower eclipse aurora long_exposure super_jackpots; do
    expect_share "$goal" 1 100
done
expect_share deep_field 34 100
expect_share perihelion 1 10

plunges=$(echo "$report" | sed -n 's/^ *plunges *\([0-9.]*\)%.*/\1/p')
if ! awk "BEGIN { exit !(${plunges:-100} < 10) }"; then
    echo "Deep Field: plunges give ${plunges:-100}% of the median score, not under 10%" >&2
    exit 1
fi
