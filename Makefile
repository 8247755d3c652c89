# `make` builds the core and the outlane command, and installs nothing. docs/building.md lists
# the other targets and the variables. Settings for one machine can go in local.mk.
-include local.mk

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

LIBRETRO_INCLUDE ?= /usr/include/libretro-common
STB_INCLUDE ?= /usr/include/stb
CJSON_INCLUDE ?= /usr/include/cjson
CJSON_LIBS ?= -lcjson
SPARTAN_FONTS ?= /usr/share/fonts/opentype/league-spartan
BEBAS_FONTS ?= /usr/share/fonts/opentype/bebas-neue
DSEG_FONTS ?= /usr/share/fonts/truetype/dseg
export LIBRETRO_INCLUDE STB_INCLUDE CJSON_INCLUDE SPARTAN_FONTS BEBAS_FONTS DSEG_FONTS

include mk/platform.mk

# A folder with cJSON.c and cJSON.h, to compile in where the system has no cJSON library.
ifdef CJSON_SOURCE
    CJSON_INCLUDE := $(CJSON_SOURCE)
    CJSON_LIBS :=
    CJSON_OBJECT := build/$(platform)/cJSON.o
endif

# In the order of video/text/font.h's faces.
FONTS := $(SPARTAN_FONTS)/LeagueSpartan-Bold.otf $(SPARTAN_FONTS)/LeagueSpartan-Medium.otf \
	$(BEBAS_FONTS)/BebasNeue-Bold.otf $(DSEG_FONTS)/DSEG14Classic-BoldItalic.ttf
# The list of built-in tables shows these first, in this order.
FEATURED := $(wildcard $(patsubst %,tables/%.pinball,patent-pending night-freight tidepool deep-field))
TABLES := $(FEATURED) $(filter-out $(FEATURED),$(sort $(wildcard tables/*.pinball)))

CORE_SOURCES := $(sort $(wildcard core/*/*.c core/*/*/*.c)) build/embedded/fonts.c \
	build/embedded/released_names.c
LIBRETRO_SOURCES := $(sort $(wildcard libretro/*.c)) build/embedded/tables.c
TOOL_SOURCES := $(sort $(wildcard tools/*.c))

CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion \
	-Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wcast-qual -Wwrite-strings \
	-Wno-missing-field-initializers -Wno-overlength-strings $(if $(STRICT),-Werror)
# Fused multiply-adds would make results differ between CPUs.
LANGUAGE := -std=c11 -ffp-contract=off -fno-math-errno
INCLUDES := -Icore -isystem $(LIBRETRO_INCLUDE) -isystem $(STB_INCLUDE) -isystem $(CJSON_INCLUDE)
COMPILE = $(LANGUAGE) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) -MMD -MP
LIBS = $(CJSON_LIBS) -lm

OUT := build/$(platform)
objects = $(patsubst %.c,$1/%.o,$2)
say = @mkdir -p $(@D); echo "  $1 $@";

.PHONY: all core clean always
all: core $(COMMAND)
core: $(CORE) outlane_libretro.info

$(OUT)/%.o: %.c
	$(call say,CC) $(CC) $(COMPILE) $(PLATFORM_CFLAGS) -fvisibility=hidden $(CFLAGS) -c $< -o $@

ifdef CJSON_SOURCE
$(call objects,$(OUT),$(CORE_SOURCES) $(TOOL_SOURCES)): | $(CJSON_SOURCE)/cJSON.c
$(CJSON_OBJECT): $(CJSON_SOURCE)/cJSON.c
	$(call say,CC) $(CC) $(PLATFORM_CFLAGS) $(CFLAGS) -c $< -o $@
endif

build/cjson/cJSON.c:
	sh scripts/fetch-source.sh cjson $(@D) cJSON.h LICENSE cJSON.c

$(OUT)/liboutlane.a: $(call objects,$(OUT),$(CORE_SOURCES)) $(CJSON_OBJECT)
	$(call say,AR) rm -f $@; $(AR) qcs $@ $^

$(CORE): $(call objects,$(OUT),$(LIBRETRO_SOURCES)) $(OUT)/liboutlane.a link.T
	$(call say,LINK) $(CC) $(CFLAGS) $(SHARED) $(LDFLAGS) $(filter %.o %.a,$^) $(LIBS) -o $@

# Every Linux platform links to this one name, so a change of platform must link it again.
outlane_libretro.so: build/last-platform
build/last-platform: always
	@mkdir -p build; [ "$$(cat $@ 2>/dev/null)" = $(platform) ] || echo $(platform) > $@

$(COMMAND): $(call objects,$(OUT),$(TOOL_SOURCES)) $(OUT)/liboutlane.a
	$(call say,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

outlane_libretro.info: libretro/outlane_libretro.info
	cp $< $@

build/embedded/fonts.c: $(FONTS) scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_fonts $(FONTS) > $@

build/embedded/released_names.c: $(sort $(wildcard core/engine/release-1/*.names)) scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_released_names $(filter %.names,$^) > $@

build/embedded/tables.c: $(TABLES) scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_tables $(TABLES) > $@

clean:
	rm -rf build dist outlane_libretro.*

include $(filter-out mk/platform.mk,$(sort $(wildcard mk/*.mk)))
-include $(shell find build -name '*.d' -type f 2>/dev/null)
