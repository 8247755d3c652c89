# Formatting and static checks, over the tests too.
C_FILES = $(shell find core libretro tools tests -name '*.[ch]' 2>/dev/null)
SHELL_FILES = .ci/run $(shell find scripts tests packaging -name '*.sh' 2>/dev/null)

build/lint/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES))
	$(call say,TIDY) clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(INCLUDES) -Itests 2>$@.log \
		&& mv $@.log $@

.PHONY: lint format
lint:
	@sh scripts/need.sh build test bench lint
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x $(SHELL_FILES)
	@$(MAKE) -j$(JOBS) --output-sync=target $(patsubst %.c,build/lint/%.ok,$(filter %.c,$(C_FILES)))

format:
	clang-format -i $(C_FILES)
