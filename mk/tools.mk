# What the outlane command needs beyond tools/*.c, and the files that it writes for the repository.
STARTER := build/embedded/starter.c

$(STARTER): tools/starter.pinball scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_starter $< > $@

$(COMMAND): $(call objects,$(OUT),$(STARTER))

.PHONY: format-reference
format-reference: $(COMMAND)
	$(COMMAND) schema -o tables/outlane.schema.json
	$(COMMAND) schema --markdown -o docs/format.md
