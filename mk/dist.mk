# Installing, and the release builds with their checks.
PREFIX ?= /usr/local
LIBRETRO_DIR ?= $(PREFIX)/lib/libretro
INFO_DIR ?= $(PREFIX)/share/libretro/info
DATA_DIR ?= $(PREFIX)/share/outlane

.PHONY: install uninstall dist source-archive test-arm test-wine test-platforms test-source test-dist bench-arm
install: all
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(LIBRETRO_DIR)" "$(DESTDIR)$(INFO_DIR)" \
		"$(DESTDIR)$(DATA_DIR)/tables"
	install -m 755 $(COMMAND) "$(DESTDIR)$(PREFIX)/bin/outlane"
	install -m 644 $(CORE) "$(DESTDIR)$(LIBRETRO_DIR)"
	install -m 644 outlane_libretro.info "$(DESTDIR)$(INFO_DIR)"
	install -m 644 $(wildcard tables/*) "$(DESTDIR)$(DATA_DIR)/tables"
	cp -R docs LICENSE "$(DESTDIR)$(DATA_DIR)"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/outlane" "$(DESTDIR)$(LIBRETRO_DIR)/$(notdir $(CORE))" \
		"$(DESTDIR)$(INFO_DIR)/outlane_libretro.info" "$(DESTDIR)$(DATA_DIR)/LICENSE"
	rm -f $(foreach file,$(wildcard tables/*),"$(DESTDIR)$(DATA_DIR)/$(file)")
	rm -rf "$(DESTDIR)$(DATA_DIR)/docs"

# A frontend of a few lines that loads a core as a library, for every platform.
$(OUT)/host$(EXE): $(OUT)/tests/cross/host.o
	$(call say,LINK) $(CC) $(CFLAGS) $^ $(DLOPEN_LIBS) -o $@

# Builds a stripped core: platform, folder in dist/, suffixes of core and program, other targets.
release = $(MAKE) -j$(JOBS) platform=$1 CORE=dist/$2/outlane_libretro.$3 LDFLAGS=-s \
	core build/$1/host$4 $5

.PHONY: release-arm release-desktop release-macos clang-arm
release-arm:
	@sh scripts/need.sh build cross
	@$(call release,linux-aarch64,linux-aarch64,so)
	@$(call release,linux-armhf,linux-armhf,so)

release-desktop:
	@sh scripts/need.sh build cross dist
	@$(call release,linux-x86_64,linux-x86_64,so,,build/linux-x86_64/outlane)
	@$(call release,win,windows-x64,dll,.exe,build/win/outlane.exe)

# zig carries what it takes to link for macOS. $(call release_macos,NAME,ZIG_TARGET)
ZIG ?= zig
release_macos = $(MAKE) -j$(JOBS) platform=osx OUT=build/$1 CC="$(ZIG) cc -target $2" AR="$(ZIG) ar" \
	CORE=dist/$1/outlane_libretro.dylib LDFLAGS=-s all

release-macos:
	@sh scripts/need.sh build deps macos
	@$(call release_macos,macos-arm64,aarch64-macos.11.0)
	@$(call release_macos,macos-x86_64,x86_64-macos.10.13)

# Leaves a copy of the dependencies in build/deps too, where the packages get their licences.
source-archive:
ifdef HAS_DEPS
	@mkdir -p build; rm -rf build/deps; cp -R deps build/deps
else
	@sh scripts/need.sh build deps
	@$(call gather,build/deps)
endif
	@rm -f dist/outlane-*.tar.gz; sh packaging/source.sh

dist:
	@$(MAKE) release-arm
	@$(MAKE) release-desktop
	@if command -v $(ZIG) >/dev/null; then $(MAKE) release-macos; \
		else rm -rf dist/macos-*; echo "No zig, so no macOS cores."; fi
	@$(MAKE) web
	@$(MAKE) -j$(JOBS) $(COMMAND)
	sh tests/cross/check-cores.sh dist/*/outlane_libretro.*
	@$(MAKE) source-archive
	sh packaging/pack.sh

# Android's and Apple's cores are clang's work.
clang-arm:
	@sh scripts/need.sh build cross clang
	@$(MAKE) -j$(JOBS) -f tests/cross/ndk-build.mk TARGET_ARCH_ABI=arm64-v8a
	@$(MAKE) -j$(JOBS) -f tests/cross/ndk-build.mk TARGET_ARCH_ABI=armeabi-v7a

test-arm: release-arm test-neon
	@sh scripts/need.sh emulate
	@$(MAKE) clang-arm
	@$(MAKE) -j$(JOBS) core $(OUT)/host
	sh tests/cross/check-cores.sh dist/linux-a*/outlane_libretro.so build/clang-*/libretro.so
	JOBS=$(JOBS) sh tests/cross/same-game.sh linux-aarch64 linux-armhf clang-arm64-v8a clang-armeabi-v7a

test-wine: release-desktop
	@sh scripts/need.sh wine
	@$(MAKE) -j$(JOBS) core $(OUT)/host
	sh tests/cross/same-game.sh win

test-platforms:
	@sh scripts/need.sh build cross clang
	@sh tests/cross/check-platforms.sh

# SOURCE_CC is the compiler that builds the archive.
SOURCE_CC ?= cc
test-source: source-archive
	@sh scripts/need.sh packages
	@$(MAKE) -j$(JOBS) core $(OUT)/host
	CC=$(SOURCE_CC) JOBS=$(JOBS) sh tests/cross/check-source.sh dist/outlane-*.tar.gz

test-dist: dist
	@sh scripts/need.sh test packages
	sh tests/cross/check-packages.sh
	@$(MAKE) test-source

$(OUT)/count-instructions.so: $(OUT)/tests/cross/count_instructions.o
	$(call say,LINK) $(CC) -shared $^ -o $@

$(OUT)/six-balls: $(OUT)/tests/cross/six_balls.o $(OUT)/libtests.a
	$(call say,LINK) $(CC) $(CFLAGS) $^ -lcmocka $(LIBS) -o $@

$(OUT)/drill-state: $(OUT)/tests/cross/drill_state.o $(OUT)/libtests.a
	$(call say,LINK) $(CC) $(CFLAGS) $^ -lcmocka $(LIBS) -o $@

bench-arm:
	@sh scripts/need.sh build test cross emulate
	@$(call release,linux-armhf,linux-armhf,so)
	@$(MAKE) -j$(JOBS) $(OUT)/count-instructions.so $(OUT)/six-balls $(OUT)/drill-state
	sh tests/cross/count-instructions.sh $(OUT) tables/night-freight.pinball
