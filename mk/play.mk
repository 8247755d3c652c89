# `make play` opens the built-in tables in RetroArch; `make play TABLE=my.pinball` opens that file.
.PHONY: play
play:
	@sh scripts/need.sh build play
	@$(MAKE) -j$(JOBS) core
	@sh scripts/play.sh $(if $(TABLE),"$(TABLE)")
