# What browsing a library costs on ARMv7. `make bench-arm` includes it.
$(OUT)/write-library: $(OUT)/tests/cross/write_library.o $(OUT)/libtests.a
	$(call say,LINK) $(CC) $(CFLAGS) $^ -lcmocka $(LIBS) -o $@

.PHONY: bench-arm-library
bench-arm: bench-arm-library
bench-arm-library:
	@sh scripts/need.sh build test cross emulate
	@$(call release,linux-armhf,linux-armhf,so)
	@$(MAKE) -j$(JOBS) $(OUT)/count-instructions.so $(OUT)/write-library
	sh tests/cross/count-browsing.sh $(OUT)

# As in memory.mk.
%/test_library_memory: LIBS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
