# Where the headers, cJSON and fonts are. A variable that is already set wins. Then comes deps/,
# which the source archive carries, and then what the system has.
# `make deps` itself looks at the system, so that it can renew the folder.
HAS_DEPS := $(if $(filter deps,$(MAKECMDGOALS)),,$(wildcard deps/licences))
ifdef HAS_DEPS
    LIBRETRO_INCLUDE ?= deps/libretro
    STB_INCLUDE ?= deps/stb
    SPARTAN_FONTS ?= deps/fonts
    BEBAS_FONTS ?= deps/fonts
    DSEG_FONTS ?= deps/fonts
    # Setting CJSON_LIBS asks for a library instead.
    ifndef CJSON_LIBS
        CJSON_SOURCE ?= deps/cjson
    endif
endif

# $(call locate,VARIABLE,FILE,FOLDERS,DEBIAN_FOLDER) sets a variable that is not yet set to the
# first of the folders that has the file. If none has, it is where Debian's package would put it.
first_folder = $(patsubst %/,%,$(dir $(firstword $(wildcard $(addsuffix /$1,$2)))))
locate = $(if $($1),,$(eval $1 := $(or $(call first_folder,$2,$3 $4),$4)))

PKG_CONFIG ?= pkg-config
pkg_config = $(shell $(PKG_CONFIG) $1 2>/dev/null)
header_folders = $(patsubst -I%,%,$(call pkg_config,--cflags-only-I $1)) \
    $(call pkg_config,--variable=includedir $1)
# Fonts and libretro.h come without pkg-config files.
FONT_FOLDERS := $(foreach top,/usr/share /usr/local/share ~/.local/share,$(top)/fonts $(top)/fonts/* $(top)/fonts/*/*)

$(call locate,LIBRETRO_INCLUDE,libretro.h,/usr/local/include/libretro-common,/usr/include/libretro-common)
$(call locate,STB_INCLUDE,stb_truetype.h,$(if $(STB_INCLUDE),,$(call header_folders,stb)),/usr/include/stb)
$(call locate,SPARTAN_FONTS,LeagueSpartan-Bold.otf,$(FONT_FOLDERS),/usr/share/fonts/opentype/league-spartan)
$(call locate,BEBAS_FONTS,BebasNeue-Bold.otf,$(FONT_FOLDERS),/usr/share/fonts/opentype/bebas-neue)
$(call locate,DSEG_FONTS,DSEG14Classic-BoldItalic.ttf,$(FONT_FOLDERS),/usr/share/fonts/truetype/dseg)

# CJSON_SOURCE is a folder with cJSON.c and cJSON.h, to compile in where there is no cJSON library.
ifndef NATIVE
    CJSON_SOURCE ?= build/cjson
endif
ifdef CJSON_SOURCE
    CJSON_INCLUDE := $(CJSON_SOURCE)
    CJSON_LIBS :=
    CJSON_OBJECT := $(OUT)/cJSON.o
else
    $(call locate,CJSON_INCLUDE,cJSON.h,$(call header_folders,libcjson),/usr/include/cjson)
    ifeq ($(origin CJSON_LIBS),undefined)
        CJSON_LIBS := $(or $(call pkg_config,--libs libcjson),-lcjson)
    endif
endif
export LIBRETRO_INCLUDE STB_INCLUDE CJSON_INCLUDE SPARTAN_FONTS BEBAS_FONTS DSEG_FONTS

# In the order of video/text/font.h's faces.
FONTS := $(SPARTAN_FONTS)/LeagueSpartan-Bold.otf $(SPARTAN_FONTS)/LeagueSpartan-Medium.otf \
	$(BEBAS_FONTS)/BebasNeue-Bold.otf $(DSEG_FONTS)/DSEG14Classic-BoldItalic.ttf
STB_HEADERS := $(addprefix $(STB_INCLUDE)/,stb_truetype.h stb_image.h stb_image_write.h stb_vorbis.h)

# build/cjson is fetched when it is needed.
NEEDED := $(LIBRETRO_INCLUDE)/libretro.h $(STB_HEADERS) $(FONTS) \
	$(filter-out build/cjson/%,$(CJSON_INCLUDE)/cJSON.h)
MISSING := $(filter-out $(wildcard $(NEEDED)),$(NEEDED))
# Whatever is built from the dependencies waits for this, so that make stops with advice.
DEPENDENCIES := $(if $(MISSING),missing-dependencies)

.PHONY: missing-dependencies deps
missing-dependencies:
	@printf 'Not found: %s\n' $(MISSING) >&2; cat scripts/missing-deps.txt >&2; exit 1

build/cjson/cJSON.c: | $(DEPENDENCIES)
	sh scripts/fetch-source.sh cjson $(@D) cJSON.h LICENSE cJSON.c

# $(call gather,FOLDER) copies what the system has into a folder.
gather = sh scripts/gather-deps.sh $1 $(LIBRETRO_INCLUDE)/libretro.h $(or $(CJSON_SOURCE),build/cjson) \
	"$(STB_HEADERS)" "$(FONTS)"

deps:
	@sh scripts/need.sh build deps
	@$(call gather,deps)
