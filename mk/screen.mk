# The NEON turn of the picture, checked against plain C as part of `make test-neon`.
TURN_SOURCES := tests/video/neon_turn.c tests/support/turn_trials.c core/video/screen/turn.c

build/neon-turn/%: $(TURN_SOURCES) core/video/screen/turn.h
	$(call say,CC) $(NEON_CC_$*) $(LANGUAGE) $(WARNINGS) -Werror -O2 -static -Icore -Itests \
		$(TURN_SOURCES) -o $@

.PHONY: test-neon-turn
test-neon: test-neon-turn
test-neon-turn:
	@sh scripts/need.sh cross emulate
	@$(MAKE) build/neon-turn/aarch64 build/neon-turn/arm
	@qemu-aarch64 build/neon-turn/aarch64
	@qemu-arm build/neon-turn/arm
