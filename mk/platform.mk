# libretro's `platform=` convention: what each target needs from the compiler and linker.
# docs/building.md lists the names.
ifndef platform
    MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
    platform := $(or $(if $(findstring apple,$(MACHINE)),osx),$(if $(findstring mingw,$(MACHINE)),win64),unix)
endif
OUT := build/$(platform)

PLATFORM_CFLAGS := -fPIC -ffunction-sections -fdata-sections
SHARED := -shared -Wl,--version-script=link.T -Wl,--no-undefined -Wl,--gc-sections
CORE_ENDING := .so
DLOPEN_LIBS := -ldl
# Tuned for the Miyoo Mini's Cortex-A7, with only the instructions that a Cortex-A9 has too.
ARMV7_FLAGS := -march=armv7-a -mfpu=neon -mfloat-abi=hard -mtune=cortex-a7

# These names choose a compiler too. The others are the buildbot's, which sets CC itself.
TRIPLE_linux-x86_64 := x86_64-linux-gnu
TRIPLE_linux-aarch64 := aarch64-linux-gnu
TRIPLE_linux-armhf := arm-linux-gnueabihf
TRIPLE_win := x86_64-w64-mingw32
TRIPLE := $(TRIPLE_$(platform))

# CROSS_COMPILE is a compiler's prefix, except that the buildbot sets it to 1 for Apple's targets.
ifdef TRIPLE
    TOOL_PREFIX := $(if $(filter undefined,$(origin CROSS_COMPILE))$(filter 0 1,$(CROSS_COMPILE)),$(TRIPLE)-,$(CROSS_COMPILE))
    CC := $(TOOL_PREFIX)gcc
    AR := $(TOOL_PREFIX)ar
endif

ifneq ($(filter unix linux-x86_64 linux-aarch64,$(platform)),)
    # The defaults above.
else ifneq ($(filter linux-armhf unix-armv7-hardfloat-neon,$(platform)),)
    PLATFORM_CFLAGS += $(ARMV7_FLAGS)
else ifneq ($(filter win win64 win32,$(platform)),)
    # With -fdata-sections, mingw would store zeroed data in the file.
    PLATFORM_CFLAGS := -ffunction-sections -DCJSON_HIDE_SYMBOLS -D__USE_MINGW_ANSI_STDIO=1
    SHARED := -shared -static-libgcc -Wl,--no-undefined -Wl,--gc-sections
    CORE_ENDING := .dll
    EXE := .exe
    DLOPEN_LIBS :=
else ifeq ($(platform),osx)
    APPLE_ENDING := .dylib
    ifeq ($(CROSS_COMPILE),1)
        TARGET_FLAGS := -target $(LIBRETRO_APPLE_PLATFORM) $(addprefix -isysroot ,$(LIBRETRO_APPLE_ISYSROOT))
    endif
    TARGET_FLAGS += $(ARCHFLAGS)
else ifeq ($(platform),ios-arm64)
    APPLE_ENDING := _ios.dylib
    IOSSDK ?= $(shell xcrun --sdk iphoneos --show-sdk-path)
    TARGET_FLAGS := -arch arm64 -isysroot $(IOSSDK) -miphoneos-version-min=11.0
    CORE_ONLY := 1
else ifeq ($(platform),tvos-arm64)
    APPLE_ENDING := _tvos.dylib
    IOSSDK ?= $(shell xcrun --sdk appletvos --show-sdk-path)
    TARGET_FLAGS := -arch arm64 -isysroot $(IOSSDK) -mappletvos-version-min=11.0
    CORE_ONLY := 1
else ifeq ($(platform),android)
    # Newer phones have pages of 16 kB.
    SHARED += -Wl,-z,max-page-size=16384
    CORE_ENDING := _android.so
    CORE_ONLY := 1
else ifeq ($(platform),emscripten)
    # RetroArch for the web links the core in, from an archive with this name.
    PLATFORM_CFLAGS := -ffunction-sections -fdata-sections
    CORE_ENDING := _emscripten.bc
    SHARED :=
    CORE_ONLY := 1
else ifeq ($(platform),miyoo)
    $(error platform=miyoo means the ARMv5 handhelds, which lack the floating-point unit that \
        Outlane needs. For the Miyoo Mini, use platform=linux-armhf)
else
    $(error platform must be unix, linux-x86_64, linux-aarch64, linux-armhf, win, win64, win32, osx, \
        ios-arm64, tvos-arm64, android, emscripten or unix-armv7-hardfloat-neon)
endif

ifdef APPLE_ENDING
    CORE_ENDING := $(APPLE_ENDING)
    PLATFORM_CFLAGS := -fPIC $(TARGET_FLAGS)
    SHARED := -dynamiclib -Wl,-dead_strip
    DLOPEN_LIBS :=
endif

# A build system's own CFLAGS often name only the CPU.
ifeq ($(DEBUG),1)
    CFLAGS += -O0 -g
else ifeq ($(filter -O%,$(CFLAGS)),)
    CFLAGS += -O2
endif

# Firmwares build every core with fast maths, but netplay and states need the same bits everywhere.
FAST_MATHS := -ffast-math -funsafe-math-optimizations -ffinite-math-only -fassociative-math \
    -freciprocal-math -fno-signed-zeros -ffp-contract=%
exact = $(patsubst -Ofast,-O3,$(filter-out $(FAST_MATHS),$1))
override CFLAGS := $(call exact,$(CFLAGS))
override LDFLAGS := $(call exact,$(LDFLAGS))

# One platform name can mean several CPUs, so the compiler says which this is.
COMPILER_MACROS := $(filter __i386__ __arm__ __ARM_NEON __clang__, \
    $(shell $(CC) $(PLATFORM_CFLAGS) $(CFLAGS) -dM -E -x c - </dev/null 2>/dev/null))

# The x87 rounds differently. Windows aligns a 32-bit stack too loosely for SSE.
I386_FLAGS := -msse2 -mfpmath=sse -mstackrealign
ifneq ($(filter __i386__,$(COMPILER_MACROS)),)
    PLATFORM_CFLAGS += $(I386_FLAGS)
endif

# ARMv7's NEON flushes denormals, so GCC uses it for floats only when told that it may. The
# other flags take back all that would change rounding. They are for the files that
# use float operators on F32x4 (base/simd.h), all of which bake pictures or waves.
ifeq ($(sort $(COMPILER_MACROS)),__ARM_NEON __arm__)
    $(OUT)/core/video/paint/%.o $(OUT)/core/video/bake/%.o \
    $(OUT)/core/video/mesh/%.o $(OUT)/core/video/canvas/paint.o \
    $(OUT)/core/audio/waves.o $(OUT)/core/video/looks/floor.o: PLATFORM_CFLAGS += \
        -funsafe-math-optimizations -fno-associative-math -fno-reciprocal-math -fsigned-zeros -ftrapping-math
    # GCC does these only from -O3, and they save a slow CPU much of a load.
    $(OUT)/core/video/%.o $(OUT)/core/audio/%.o: PLATFORM_CFLAGS += \
        -funswitch-loops -fpeel-loops --param=max-inline-insns-auto=40 --param=max-inline-insns-single=200
    # No flag takes back GCC's rewriting of a / sqrt(b / c), which rounds differently.
    $(OUT)/core/audio/waves.o: PLATFORM_CFLAGS += -fno-builtin-sqrtf
    # With those flags, this file's results differ from other CPUs'.
    $(OUT)/core/video/mesh/vertex.o: PLATFORM_CFLAGS += -fno-unsafe-math-optimizations
endif

# Whether the build is for the machine that makes it, and so may use that machine's libraries.
NATIVE := $(if $(filter -target,$(TARGET_FLAGS)),,$(filter build/unix build/osx,$(OUT)))
CORE ?= outlane_libretro$(CORE_ENDING)
COMMAND ?= $(if $(NATIVE),build,$(OUT))/outlane$(EXE)
