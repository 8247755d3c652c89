# `make fuzz` runs each fuzzer for FUZZ_SECONDS, and `make fuzz-table` runs one. What they find
# lands in tests/fuzz/found/, where `make test` replays it.
FUZZ := build/fuzz
FUZZ_CC ?= clang
FUZZ_SECONDS ?= 900
FUZZ_CORPUS ?= $(FUZZ)/corpus
# `table` loads and plays a table. `bake` also draws it and mixes its sound, and is far slower.
ENGINE_FUZZERS := table bake state scores progress
FUZZERS := $(ENGINE_FUZZERS) media
FUZZ_FLAGS := -O2 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
# Tracing every comparison takes over half of a run. It is kept where it helps to guess the numbers
# in a state, a score image or a progress file; the table's mutator takes its words and ranges from the format.
FUZZ_COVERAGE := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth
$(FUZZ)/core/engine/%.o $(FUZZ)/core/game/%.o $(FUZZ)/core/base/archive.o \
	$(FUZZ)/core/physics/sync.o: FUZZ_COVERAGE := -fsanitize=fuzzer-no-link
$(FUZZ)/tests/fuzz/%.o: FUZZ_COVERAGE :=
# Ogg's checksums are not checked, and stb_vorbis allocates each array by itself.
$(FUZZ)/core/media/%.o: CPPFLAGS += -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION

$(FUZZ)/%.o: %.c
	$(call say,CC) $(FUZZ_CC) $(COMPILE) -Itests $(FUZZ_FLAGS) $(FUZZ_COVERAGE) -c $< -o $@

$(FUZZ)/table $(FUZZ)/bake: $(addprefix $(FUZZ)/tests/fuzz/,table_mutator.o values.o phrases.o)
SOUND_BANK := $(wildcard core/load/sound/builtin_*.c)
$(FUZZ)/table: $(FUZZ)/tests/fuzz/small_bank.o
$(addprefix $(FUZZ)/,$(filter-out table,$(ENGINE_FUZZERS))): $(call objects,$(FUZZ),$(SOUND_BANK))
$(addprefix $(FUZZ)/,$(ENGINE_FUZZERS)): $(CJSON_OBJECT) \
		$(call objects,$(FUZZ),tests/support/fuzz.c build/embedded/tables.c \
			$(filter-out $(SOUND_BANK),$(CORE_SOURCES)))
$(FUZZ)/media: $(call objects,$(FUZZ),tests/support/fuzz_media.c $(wildcard core/media/*.c) \
	$(addprefix core/base/,arena.c maths.c memory.c))
$(addprefix $(FUZZ)/,$(FUZZERS)): $(FUZZ)/%: tests/fuzz/entry.c
	$(call say,LINK) $(FUZZ_CC) -Itests -DFUZZ_TARGET=fuzz_$* $(FUZZ_FLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@

FUZZ_ARGUMENTS_table := -max_len=8000 -entropic_scale_per_exec_time=1 $(FUZZ)/seeds
FUZZ_ARGUMENTS_bake := -max_len=200000 -entropic_scale_per_exec_time=1 $(FUZZ)/seeds tables
FUZZ_ARGUMENTS_state := -max_len=64 -len_control=0
FUZZ_ARGUMENTS_scores := -max_len=256
FUZZ_ARGUMENTS_progress := -max_len=4096 tests/fixtures/progress-1
FUZZ_ARGUMENTS_media := -max_len=8000 tests/media

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz:
	@sh scripts/need.sh build test fuzz
	@$(MAKE) -j$(JOBS) $(FUZZERS:%=fuzz-%)

.PHONY: fuzz-seeds
fuzz-table fuzz-bake: fuzz-seeds
fuzz-seeds:
	@sh tests/fuzz/seeds.sh $(FUZZ)/seeds

$(FUZZERS:%=fuzz-%): fuzz-%: $(FUZZ)/%
	@mkdir -p $(FUZZ_CORPUS)/$* tests/fuzz/found/$*
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -artifact_prefix=tests/fuzz/found/$*/ \
		$(FUZZ_CORPUS)/$* $(FUZZ_ARGUMENTS_$*)
