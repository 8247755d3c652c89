#!/bin/sh
# Copies files from a Debian source package, security patches applied, into a folder. It works on a
# private copy of the package lists, so that nothing on the system changes.
# Usage: fetch-source.sh PACKAGE FOLDER PATH...
set -eu
if ! command -v apt-get >/dev/null; then
    echo "Cannot fetch the source of $1 without apt-get." >&2
    case $1 in
    cjson) cat "$(dirname "$0")/missing-deps.txt" ;;
    *) echo "For benchmarks, set CHIPMUNK_SOURCE to a folder with Chipmunk's src and include." ;;
    esac >&2
    exit 1
fi
package=$1
mkdir -p "$2"
folder=$(cd "$2" && pwd)
shift 2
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

echo "Fetching the source package $package"
cd "$work"
private_apt update
private_apt source "$package" >/dev/null
cd "$package"-*/
cp -R "$@" "$folder"
