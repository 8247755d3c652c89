#!/bin/sh
# Unpacks Debian's cJSON source, security patches applied, into a folder. It works on a private
# copy of the package lists, so that nothing on the system changes.
# Usage: fetch-cjson.sh FOLDER
set -eu
if ! command -v apt-get >/dev/null; then
    echo "Set CJSON_SOURCE to a folder that holds cJSON.c and cJSON.h." >&2
    exit 1
fi
mkdir -p "$1"
folder=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"

# Only the distribution's own entries: other archives may offer no sources.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    [ -f "$list" ] || continue
    case $list in
    */debian.sources | */ubuntu.sources) sed 's/^Types:.*/Types: deb-src/' "$list" ;;
    */sources.list) sed -n 's/^deb /deb-src /p' "$list" ;;
    *) continue ;;
    esac >"$work/sources/$(basename "$list")"
done

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

echo "Fetching the source package of cJSON"
cd "$work"
private_apt update
private_apt source cjson >/dev/null
cp cjson-*/cJSON.h cjson-*/LICENSE "$folder"
cp cjson-*/cJSON.c "$folder"
