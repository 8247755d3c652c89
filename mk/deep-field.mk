# Deep Field is checked through the outlane command alone, as any author's table would be.
.PHONY: soak-deep-field
soak: soak-deep-field
soak-deep-field: build/outlane
	@sh tests/soak/deep_field.sh build/outlane
