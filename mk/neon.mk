# The NEON loops, checked against plain C on emulated 64-bit and 32-bit ARM.
NEON_SOURCES := tests/cross/neon.c $(patsubst %,tests/support/%_trials.c,oscillator blend turn) \
	core/audio/oscillator.c $(wildcard core/video/composite/blend*.c) core/video/screen/turn.c
NEON_CC_aarch64 := aarch64-linux-gnu-gcc
NEON_CC_arm := arm-linux-gnueabihf-gcc -march=armv7-a -mfpu=neon -mfloat-abi=hard

build/neon/%: $(NEON_SOURCES) $(wildcard core/*/*.h core/video/*/*.h)
	$(call say,CC) $(NEON_CC_$*) $(LANGUAGE) $(WARNINGS) -Werror -O2 -static -Icore -Itests \
		$(NEON_SOURCES) -o $@

.PHONY: test-neon
test-neon:
	@sh scripts/need.sh cross emulate
	@$(MAKE) build/neon/aarch64 build/neon/arm
	@qemu-aarch64 build/neon/aarch64
	@qemu-arm build/neon/arm
