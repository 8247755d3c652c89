# libretro's `platform=` convention: what each target needs from the compiler and linker.
# `unix` is this machine with its own cJSON library. The others are self-contained.
platform ?= unix

PLATFORM_CFLAGS := -fPIC -ffunction-sections -fdata-sections
SHARED := -shared -Wl,--version-script=link.T -Wl,--no-undefined -Wl,--gc-sections
CORE_SUFFIX := so
DLOPEN_LIBS := -ldl

ifeq ($(platform),linux-x86_64)
    TRIPLE := x86_64-linux-gnu
else ifeq ($(platform),linux-aarch64)
    TRIPLE := aarch64-linux-gnu
else ifeq ($(platform),linux-armhf)
    TRIPLE := arm-linux-gnueabihf
    # Tuned for the Miyoo Mini's Cortex-A7, with only the instructions that a Cortex-A9 has too.
    PLATFORM_CFLAGS += -march=armv7-a -mfpu=neon -mfloat-abi=hard -mtune=cortex-a7
    # ARMv7's NEON flushes denormals, so GCC uses it for floats only when told that it may. The
    # other flags take back all that would change rounding. They are for the files that
    # use float operators on F32x4 (base/simd.h), all of which bake pictures or waves.
    build/$(platform)/core/video/paint/%.o build/$(platform)/core/video/bake/%.o \
    build/$(platform)/core/video/mesh/%.o build/$(platform)/core/video/canvas/paint.o \
    build/$(platform)/core/audio/waves.o build/$(platform)/core/video/looks/floor.o: PLATFORM_CFLAGS += \
        -funsafe-math-optimizations -fno-associative-math -fno-reciprocal-math -fsigned-zeros -ftrapping-math
else ifeq ($(platform),win)
    TRIPLE := x86_64-w64-mingw32
    # With -fdata-sections, mingw would store zeroed data in the file.
    PLATFORM_CFLAGS := -ffunction-sections -DCJSON_HIDE_SYMBOLS -D__USE_MINGW_ANSI_STDIO=1
    SHARED := -shared -static-libgcc -Wl,--no-undefined -Wl,--gc-sections
    CORE_SUFFIX := dll
    EXE := .exe
    DLOPEN_LIBS :=
else ifneq ($(platform),unix)
    $(error platform must be unix, linux-x86_64, linux-aarch64, linux-armhf or win)
endif

ifdef TRIPLE
    CROSS_COMPILE ?= $(TRIPLE)-
    CC := $(CROSS_COMPILE)gcc
    AR := $(CROSS_COMPILE)ar
    CJSON_SOURCE ?= build/cjson
endif

CORE ?= outlane_libretro.$(CORE_SUFFIX)
COMMAND ?= $(if $(TRIPLE),build/$(platform),build)/outlane$(EXE)
