# `make fuzz` runs each fuzzer for FUZZ_SECONDS, and `make fuzz-table` runs one. What they find
# lands in tests/fuzz/found/, where `make test` replays it.
FUZZ := build/fuzz
FUZZ_CC ?= clang
FUZZ_SECONDS ?= 900
FUZZERS := table state scores
FUZZ_FLAGS := -O2 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
# Following every branch of the loops over pixels and samples would slow a run many times over.
FUZZ_COVERAGE := -fsanitize=fuzzer-no-link
$(FUZZ)/core/video/%.o $(FUZZ)/core/audio/%.o: FUZZ_COVERAGE += -fno-sanitize-coverage=trace-cmp,stack-depth

$(FUZZ)/%.o: %.c
	$(call say,CC) $(FUZZ_CC) $(COMPILE) -Itests $(FUZZ_FLAGS) $(FUZZ_COVERAGE) -c $< -o $@

$(FUZZ)/table: $(FUZZ)/tests/fuzz/json_mutator.o
$(addprefix $(FUZZ)/,$(FUZZERS)): $(FUZZ)/%: tests/fuzz/entry.c \
		$(call objects,$(FUZZ),tests/support/fuzz.c build/embedded/tables.c $(CORE_SOURCES)) \
		$(CJSON_OBJECT)
	$(call say,LINK) $(FUZZ_CC) -Itests -DFUZZ_TARGET=fuzz_$* $(FUZZ_FLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@

FUZZ_ARGUMENTS_table := -max_len=200000 tables tests/tables
FUZZ_ARGUMENTS_state := -max_len=64 -len_control=0
FUZZ_ARGUMENTS_scores := -max_len=256

.PHONY: fuzz $(FUZZERS:%=fuzz-%)
fuzz:
	@sh scripts/need.sh build test fuzz
	@$(MAKE) -j$(JOBS) $(FUZZERS:%=fuzz-%)

$(FUZZERS:%=fuzz-%): fuzz-%: $(FUZZ)/%
	@mkdir -p $(FUZZ)/corpus/$* tests/fuzz/found/$*
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -artifact_prefix=tests/fuzz/found/$*/ \
		$(FUZZ)/corpus/$* $(FUZZ_ARGUMENTS_$*)
