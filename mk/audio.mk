# The NEON mixing loops, checked against plain C on emulated 64-bit and 32-bit ARM.
NEON_SOURCES := tests/audio/neon.c tests/support/oscillator_trials.c core/audio/oscillator.c
NEON_CC_aarch64 := aarch64-linux-gnu-gcc
NEON_CC_arm := arm-linux-gnueabihf-gcc -march=armv7-a -mfpu=neon -mfloat-abi=hard

build/neon/%: $(NEON_SOURCES) core/audio/oscillator.h
	$(call say,CC) $(NEON_CC_$*) $(LANGUAGE) $(WARNINGS) -Werror -O2 -static -Icore -Itests \
		$(NEON_SOURCES) -o $@

.PHONY: test-neon
test-neon:
	@sh scripts/need.sh cross emulate
	@$(MAKE) build/neon/aarch64 build/neon/arm
	@qemu-aarch64 build/neon/aarch64
	@qemu-arm build/neon/arm
