# What the outlane command needs beyond tools/*.c, and the files that it writes for the repository.
STARTER := build/embedded/starter.c

$(STARTER): tools/starter.pinball scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_starter $< > $@

$(COMMAND): $(call objects,$(OUT),$(STARTER))

.PHONY: format-reference
format-reference: $(COMMAND)
	$(COMMAND) schema -o tables/outlane.schema.json
	$(COMMAND) schema --markdown -o docs/format.md

# The command's tests run a copy that is built with the sanitisers.
$(CHECK)/outlane: $(call objects,$(CHECK),$(TOOL_SOURCES) $(STARTER)) $(CHECK)/libtests.a
	$(call say,LINK) $(CC) $(SANITIZE) $^ $(LIBS) -o $@

$(CHECK)/tests/api/test_command.run: | $(CHECK)/outlane

# A short playtest of each shipped table. It plays too much to run under the sanitisers.
.PHONY: test_fairness
TEST_RUNS += test_fairness
test_fairness: $(OUT)/tests/soak/fairness
	@$< quick
