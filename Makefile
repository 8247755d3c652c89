# `make` builds the core and the outlane command, and installs nothing. docs/building.md lists
# the other targets and the variables. Settings for one machine can go in local.mk.
-include local.mk

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

include mk/platform.mk mk/deps.mk

# The list of built-in tables shows these first, in this order.
FEATURED := $(wildcard $(patsubst %,tables/%.pinball,patent-pending night-freight tidepool deep-field \
	pier-lights b-side barrow-king))
TABLES := $(FEATURED) $(filter-out $(FEATURED),$(sort $(wildcard tables/*.pinball)))

CORE_SOURCES := $(sort $(wildcard core/*/*.c core/*/*/*.c)) build/embedded/fonts.c \
	build/embedded/released_names.c
LIBRETRO_SOURCES := $(sort $(wildcard libretro/*.c)) build/embedded/tables.c
TOOL_SOURCES := $(sort $(wildcard tools/*.c))

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wdouble-promotion \
	-Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wcast-qual -Wwrite-strings \
	-Wno-missing-field-initializers -Wno-overlength-strings $(if $(STRICT),-Werror)
# gcc 9 warns of every `|=` and `+=` on a small integer.
WARNINGS += $(if $(filter 9 9.%,$(shell $(CC) -dumpversion 2>/dev/null)),-Wno-conversion)
# Fused multiply-adds would make results differ between CPUs.
LANGUAGE := -std=c11 -ffp-contract=off -fno-math-errno
INCLUDES := -Icore -isystem $(LIBRETRO_INCLUDE) -isystem $(STB_INCLUDE) -isystem $(CJSON_INCLUDE)
COMPILE = $(LANGUAGE) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) -MMD -MP
LIBS = $(CJSON_LIBS) -lm

objects = $(patsubst %.c,$1/%.o,$2)
say = @mkdir -p $(@D); echo "  $1 $@";

.PHONY: all core clean always
all: core $(if $(CORE_ONLY),,$(COMMAND))
core: $(CORE) outlane_libretro.info

$(OUT)/%.o: %.c | $(DEPENDENCIES)
	$(call say,CC) $(CC) $(COMPILE) $(PLATFORM_CFLAGS) -fvisibility=hidden $(CFLAGS) -c $< -o $@

ifdef CJSON_SOURCE
$(call objects,$(OUT),$(CORE_SOURCES) $(TOOL_SOURCES)): | $(CJSON_SOURCE)/cJSON.c
$(CJSON_OBJECT): $(CJSON_SOURCE)/cJSON.c
	$(call say,CC) $(CC) $(CPPFLAGS) $(PLATFORM_CFLAGS) -fvisibility=hidden $(CFLAGS) -c $< -o $@
endif

$(OUT)/liboutlane.a: $(call objects,$(OUT),$(CORE_SOURCES)) $(CJSON_OBJECT)
	$(call say,AR) rm -f $@; $(AR) qcs $@ $^

ifdef SHARED
$(CORE): $(call objects,$(OUT),$(LIBRETRO_SOURCES)) $(OUT)/liboutlane.a link.T
	$(call say,LINK) $(CC) $(TARGET_FLAGS) $(CFLAGS) $(SHARED) $(LDFLAGS) $(filter %.o %.a,$^) $(LIBS) -o $@
else
$(CORE): $(call objects,$(OUT),$(LIBRETRO_SOURCES) $(CORE_SOURCES)) $(CJSON_OBJECT)
	$(call say,AR) rm -f $@; $(AR) qcs $@ $(filter %.o,$^)
endif

# Several platforms link to one name, so a change of platform must link it again.
outlane_libretro$(CORE_ENDING): build/last-platform
build/last-platform: always
	@mkdir -p build; [ "$$(cat $@ 2>/dev/null)" = $(platform) ] || echo $(platform) > $@

$(COMMAND): $(call objects,$(OUT),$(TOOL_SOURCES)) $(OUT)/liboutlane.a
	$(call say,LINK) $(CC) $(TARGET_FLAGS) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

outlane_libretro.info: libretro/outlane_libretro.info
	cp $< $@

build/embedded/fonts.c: $(wildcard $(FONTS)) scripts/embed.sh | $(DEPENDENCIES)
	$(call say,EMBED) sh scripts/embed.sh embedded_fonts $(FONTS) > $@

build/embedded/released_names.c: $(sort $(wildcard core/engine/release-1/*.names)) scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_released_names $(filter %.names,$^) > $@

# Indentation is a sixth of the tables' text, and the core must stay under 3 MB.
build/embedded/unindented/%: tables/%
	@mkdir -p $(@D); sed 's/^ *//' $< > $@

build/embedded/tables.c: $(TABLES:tables/%=build/embedded/unindented/%) scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_tables $(filter %.pinball,$^) > $@

clean:
	rm -rf build dist libs obj outlane_libretro*

include $(filter-out mk/platform.mk mk/deps.mk,$(sort $(wildcard mk/*.mk)))
-include $(shell find build -name '*.d' -type f 2>/dev/null)
