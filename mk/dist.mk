# Installing, and the release builds with their checks.
PREFIX ?= /usr/local
LIBRETRO_DIR ?= $(PREFIX)/lib/libretro
INFO_DIR ?= $(PREFIX)/share/libretro/info
DATA_DIR ?= $(PREFIX)/share/outlane

.PHONY: install uninstall dist test-arm test-wine test-dist bench-arm
install: all
	install -D -m 755 $(COMMAND) "$(DESTDIR)$(PREFIX)/bin/outlane"
	install -D -m 644 -t "$(DESTDIR)$(LIBRETRO_DIR)" $(CORE)
	install -D -m 644 -t "$(DESTDIR)$(INFO_DIR)" outlane_libretro.info
	install -D -m 644 -t "$(DESTDIR)$(DATA_DIR)/tables" $(wildcard tables/*)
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

.PHONY: release-arm release-desktop
release-arm:
	@sh scripts/need.sh build cross
	@$(call release,linux-aarch64,linux-aarch64,so)
	@$(call release,linux-armhf,linux-armhf,so)

release-desktop:
	@sh scripts/need.sh build cross dist
	@$(call release,linux-x86_64,linux-x86_64,so,,build/linux-x86_64/outlane)
	@$(call release,win,windows-x64,dll,.exe,build/win/outlane.exe)

dist:
	@$(MAKE) release-arm
	@$(MAKE) release-desktop
	@$(MAKE) -j$(JOBS) $(COMMAND)
	sh tests/cross/check-cores.sh dist/*/outlane_libretro.*
	sh packaging/pack.sh

test-arm: release-arm test-neon
	@sh scripts/need.sh emulate
	@$(MAKE) -j$(JOBS) core $(OUT)/host
	sh tests/cross/check-cores.sh dist/linux-a*/outlane_libretro.so
	sh tests/cross/same-game.sh linux-aarch64 linux-armhf

test-wine: release-desktop
	@sh scripts/need.sh wine
	@$(MAKE) -j$(JOBS) core $(OUT)/host
	sh tests/cross/same-game.sh win

test-dist: dist
	@sh scripts/need.sh test
	sh tests/cross/check-packages.sh

$(OUT)/count-instructions.so: $(OUT)/tests/cross/count_instructions.o
	$(call say,LINK) $(CC) -shared $^ -o $@

$(OUT)/six-balls: $(OUT)/tests/cross/six_balls.o $(OUT)/libtests.a
	$(call say,LINK) $(CC) $(CFLAGS) $^ -lcmocka $(LIBS) -o $@

bench-arm:
	@sh scripts/need.sh build test cross emulate
	@$(call release,linux-armhf,linux-armhf,so)
	@$(MAKE) -j$(JOBS) $(OUT)/count-instructions.so $(OUT)/six-balls
	sh tests/cross/count-instructions.sh $(OUT) tables/night-freight.pinball
