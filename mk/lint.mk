# Formatting and static checks, over the tests too.
C_FILES = $(shell find core libretro tools tests web -name node_modules -prune -o \( -name '*.[ch]' -o -name '*.cpp' \) -print)
SHELL_FILES = .ci/run $(shell find scripts tests packaging -name '*.sh')

build/lint/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES))
	$(call say,TIDY) clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(INCLUDES) -Itests -Iweb 2>$@.log \
		&& mv $@.log $@

build/lint/%.ok: %.cpp .clang-tidy
	$(call say,TIDY) clang-tidy --quiet $< -- -Wall -Wextra 2>$@.log && mv $@.log $@

.PHONY: lint format
lint:
	@sh scripts/need.sh build test bench lint
	@clang-format --dry-run --Werror $(C_FILES)
	sh tests/lint/layers.sh
	sh scripts/check-layers.sh
	shellcheck -x $(SHELL_FILES)
	@$(MAKE) -j$(JOBS) --output-sync=target \
		$(patsubst %,build/lint/%.ok,$(basename $(filter-out %.h,$(C_FILES))))

format:
	clang-format -i $(C_FILES)
