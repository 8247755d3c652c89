#!/bin/sh
# Checks that release cores export only retro_*, need only the C library, and are small enough.
# Usage: check-cores.sh CORE...
set -eu
# What the oldest of the MinUI platforms has.
newest_glibc=2.23
largest=3000000
status=0

refuse() {
    if [ -n "$2" ]; then
        echo "$core $1: $(echo "$2" | tr '\n' ' ')" >&2
        status=1
    fi
}

for core in "$@"; do
    case $core in
    *.dll)
        headers=$(x86_64-w64-mingw32-objdump -p "$core")
        exports=$(echo "$headers" | sed -n '/Ordinal\/Name Pointer/,/^$/s/^[[:space:]]\{1,\}\[.*[] ]//p')
        libraries=$(echo "$headers" | sed -n 's/.*DLL Name: //p')
        ;;
    *.dylib)
        # The linker adds two symbols of its own to every library.
        exports=$(llvm-objdump --macho --exports-trie "$core" | sed -n 's/^0x[0-9A-F]* *_//p' |
            grep -vx -e _mh_dylib_header -e __dso_handle)
        libraries=$(llvm-objdump --macho --dylibs-used "$core" | sed '1,2d; s/ (.*//; s,.*/,,')
        ;;
    *)
        exports=$(readelf -W --dyn-syms "$core" | awk '$5 ~ /GLOBAL|WEAK/ && $7 != "UND" { print $8 }')
        libraries=$(readelf -d "$core" | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p')
        ;;
    esac
    refuse "exports" "$(echo "$exports" | grep -v '^retro_' || true)"
    refuse "lacks" "$(echo "$exports" | grep -qx retro_run || echo retro_run)"
    refuse "needs" "$(echo "$libraries" | grep -Eiv '^(libc\.so|libm\.so|ld-linux|kernel32|msvcrt|libSystem)' || true)"
    glibc=
    case $core in
    *linux-a*)
        glibc=$(readelf -V "$core" | grep -o 'GLIBC_[0-9.]*' | cut -d_ -f2 | sort -V | tail -n 1)
        refuse "needs glibc" "$(printf '%s\n' "$glibc" $newest_glibc | sort -V | tail -n 1 | grep -vx $newest_glibc || true)"
        ;;
    esac
    size=$(wc -c <"$core")
    refuse "is too large" "$([ "$size" -le $largest ] || echo "$size bytes")"
    echo "$core: $size bytes${glibc:+, glibc $glibc}"
done
exit $status
