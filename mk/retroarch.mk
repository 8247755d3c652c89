# Tests in real RetroArch, under Xvfb. `make test_retroarch` runs them alone.
RETROARCH_TEST := $(OUT)/tests/retroarch/test_retroarch

$(RETROARCH_TEST): $(call objects,$(OUT),$(wildcard tests/retroarch/*.c)) $(OUT)/libtests.a
	$(call say,LINK) $(CC) $(CFLAGS) $^ -lcmocka $(LIBS) -o $@

.PHONY: test_retroarch
test_retroarch: core $(RETROARCH_TEST)
	@sh tests/retroarch/run.sh $(RETROARCH_TEST)

TEST_RUNS += test_retroarch
