# libretro's `platform=` convention: what each target needs from the compiler and linker.
platform ?= unix

CORE ?= outlane_libretro.so
COMMAND ?= build/outlane
PLATFORM_CFLAGS := -fPIC
SHARED := -shared -Wl,--version-script=link.T -Wl,--no-undefined -Wl,--gc-sections
