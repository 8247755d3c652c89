# The pictures in the README and docs.
.PHONY: pictures
pictures:
	@sh scripts/need.sh build pictures
	@$(MAKE) -j$(JOBS) $(COMMAND)
	sh scripts/pictures.sh
