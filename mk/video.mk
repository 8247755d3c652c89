# The NEON blending loops, checked against plain C on emulated 64-bit and 32-bit ARM.
BLEND_SOURCES := tests/video/neon.c tests/support/blend_trials.c $(wildcard core/video/composite/blend*.c)

build/neon-blend/%: $(BLEND_SOURCES) $(wildcard core/video/composite/*.h)
	$(call say,CC) $(NEON_CC_$*) $(LANGUAGE) $(WARNINGS) -Werror -O2 -static -Icore -Itests \
		$(BLEND_SOURCES) -o $@

.PHONY: test-neon-blend
test-neon: test-neon-blend
test-neon-blend:
	@sh scripts/need.sh cross emulate
	@$(MAKE) build/neon-blend/aarch64 build/neon-blend/arm
	@qemu-aarch64 build/neon-blend/aarch64
	@qemu-arm build/neon-blend/arm
