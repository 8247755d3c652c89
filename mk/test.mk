# Tests run under ASan and UBSan; soak runs and benchmarks use the ordinary build.
CHECK := build/check
SANITIZE := -O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
JOBS ?= $(shell nproc 2>/dev/null || echo 2)

SUPPORT_SOURCES := $(sort $(wildcard tests/support/*.c))
LINKED_SOURCES := $(SUPPORT_SOURCES) $(LIBRETRO_SOURCES) $(CORE_SOURCES)
programs = $(patsubst %.c,$1/%,$(sort $(wildcard $2)))
TESTS := $(call programs,$(CHECK),tests/unit/test_*.c tests/api/test_*.c)
SOAKS := $(call programs,$(OUT),tests/soak/*.c)
BENCHES := $(call programs,$(OUT),tests/bench/*.c)
# Other files in mk/ add their own targets to these.
TEST_RUNS += $(TESTS:=.run)

$(CHECK)/tests/%.o $(OUT)/tests/%.o: INCLUDES += -Itests

$(CHECK)/%.o: %.c
	$(call say,CC) $(CC) $(COMPILE) -Werror $(SANITIZE) -c $< -o $@

$(CHECK)/libtests.a: $(call objects,$(CHECK),$(LINKED_SOURCES)) $(CJSON_OBJECT)
	$(call say,AR) rm -f $@; $(AR) qcsT $@ $^

$(OUT)/libtests.a: $(call objects,$(OUT),$(LINKED_SOURCES)) $(CJSON_OBJECT)
	$(call say,AR) rm -f $@; $(AR) qcsT $@ $^

$(TESTS): %: %.o $(CHECK)/libtests.a
	$(call say,LINK) $(CC) $(SANITIZE) $^ -lcmocka $(LIBS) -o $@

$(SOAKS) $(BENCHES): %: %.o $(OUT)/libtests.a
	$(call say,LINK) $(CC) $(CFLAGS) $^ -lcmocka $(LIBS) -o $@

# `make test_path` builds and runs one test program.
.PHONY: test run-tests soak bench $(TESTS:=.run) $(notdir $(TESTS))
$(TESTS:=.run): %.run: %
	@$<
$(foreach test,$(TESTS),$(eval $(notdir $(test)): $(test).run))

$(CHECK)/tests/api/test_playtest_replays.run: | $(CHECK)/outlane
$(CHECK)/tests/unit/test_tutorial.run: | $(CHECK)/outlane

# A locale with a decimal comma, compiled here so that the system's stay as they are.
$(CHECK)/tests/api/test_saved_forms.run: build/locale/de_DE/LC_NUMERIC
build/locale/de_DE/LC_NUMERIC:
	$(call say,LOCALE) localedef -i de_DE -f ISO-8859-1 ./$(@D)

test:
	@sh scripts/need.sh build test
	@$(MAKE) -j$(JOBS) --output-sync=target STRICT=1 run-tests

.SECONDEXPANSION:
run-tests: all $$(TEST_RUNS)

soak:
	@sh scripts/need.sh build test
	@$(MAKE) -j$(JOBS) all $(SOAKS)
	@set -e; for program in $(SOAKS); do $$program; done
	JOBS=$(JOBS) sh tests/soak/later_release.sh

bench:
	@sh scripts/need.sh build test bench
	@$(MAKE) -j$(JOBS) all $(BENCHES)
	@set -e; for program in $(BENCHES); do $$program; done
