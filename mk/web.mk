# The web pages. Each folder of web/ with an index.html becomes dist/web/FOLDER.html, and its engine
# is core/, web/glue/ and the folder's own C files. docs/web.md explains the rest.
WEB := build/web
WEB_PAGES := $(patsubst web/%/index.html,%,$(wildcard web/*/index.html))
# A folder may have an engine, and tests of it, before it has a page.
WEB_ENGINES := $(sort $(WEB_PAGES) $(filter-out glue,$(patsubst web/%/,%,$(dir $(wildcard web/*/*.c)))))
WEB_FILES := $(shell find web -name node_modules -prune -o -path web/tests -prune -o -type f -print 2>/dev/null)
WEB_CJSON := $(or $(CJSON_SOURCE),build/cjson)
WEB_LICENCES := $(if $(HAS_DEPS),deps,$(WEB)/deps)/licences
NODE_MODULES := web/node_modules/.package-lock.json

WASM_CC ?= clang
WASM_TARGET := --target=wasm32-wasi --sysroot=/usr
# Each instance has one thread, and thread-local storage would need shared memory.
WASM_FLAGS := $(WASM_TARGET) -O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext \
	-D_Thread_local= -fvisibility=hidden -isystem $(WEB_CJSON)
WASM_OBJECTS := $(WEB)/cJSON.o \
	$(call objects,$(WEB),$(CORE_SOURCES) build/embedded/table_files.c $(sort $(wildcard web/glue/*.c)))

$(WEB)/%.o: %.c | $(DEPENDENCIES) $(WEB_CJSON)/cJSON.c
	$(call say,CC) $(WASM_CC) $(WASM_FLAGS) $(COMPILE) -Iweb -c $< -o $@

# STRICT is for the glue. `make test` holds core/ to gcc's warnings, which differ from clang's.
$(WEB)/core/%.o: WARNINGS += -Wno-error

# The editor shows the tables' text, so here they keep their indentation.
build/embedded/table_files.c: $(TABLES) scripts/embed.sh
	$(call say,EMBED) sh scripts/embed.sh embedded_tables $(TABLES) > $@

$(WEB)/cJSON.o: $(WEB_CJSON)/cJSON.c
	$(call say,CC) $(WASM_CC) $(WASM_FLAGS) -c $< -o $@

# The stack comes first, so that an overflow traps. With -O, clang would look for wasm-opt.
$(foreach page,$(WEB_ENGINES),$(eval $(WEB)/$(page).wasm: $(call objects,$(WEB),$(wildcard web/$(page)/*.c))))
$(WEB_ENGINES:%=$(WEB)/%.wasm): $(WASM_OBJECTS)
	$(call say,LINK) $(WASM_CC) $(WASM_TARGET) -mexec-model=reactor \
		-Wl,--stack-first,-z,stack-size=1048576,--strip-debug $^ -o $@

$(NODE_MODULES): web/package.json web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund

$(WEB)/deps/licences: | $(WEB_CJSON)/cJSON.c
	@$(call gather,$(@D))

$(WEB)/heading.otf: $(SPARTAN_FONTS)/LeagueSpartan-Bold.otf
	$(call say,COPY) cp $< $@

# Of everything that goes into the engine. The page's builder adds those of npm's packages.
WASM_LICENCES = outlane=LICENSE wasi-libc=/usr/share/doc/wasi-libc/copyright \
	compiler-rt=$(lastword $(wildcard /usr/share/doc/libclang-rt-*-dev-wasm32/copyright)) \
	$(foreach file,$(filter-out %/libretro.txt,$(wildcard $(WEB_LICENCES)/*)),$(basename $(notdir $(file)))=$(file))

dist/web/%.html: $(WEB)/%.wasm $(WEB)/heading.otf $(WEB_LICENCES) $(NODE_MODULES) $(WEB_FILES)
	$(call say,PAGE) web/node_modules/.bin/tsx web/bundler/main.ts $* $@ $(WASM_LICENCES)

# Any other page may carry play.html, to export it with a table inside.
$(filter-out %/play.html,$(WEB_PAGES:%=dist/web/%.html)): dist/web/play.html

dist/web/editor.html: tools/starter.pinball

.PHONY: web lint-web format-web test-web bench-web
web:
	@sh scripts/need.sh build node wasm
	@$(MAKE) -j$(JOBS) $(WEB_PAGES:%=dist/web/%.html)

lint-web:
	@sh scripts/need.sh node
	@$(MAKE) $(NODE_MODULES)
	cd web && node_modules/.bin/biome ci --colors=off --error-on-warnings . && node_modules/.bin/tsc

format-web: $(NODE_MODULES)
	cd web && node_modules/.bin/biome check --write .

# WEB_TESTS chooses files of web/tests by name: make test-web WEB_TESTS="input saves"
WEB_TESTS ?= $(patsubst web/tests/%.test.ts,%,$(wildcard web/tests/*.test.ts))
test-web:
	@sh scripts/need.sh browser
	@$(MAKE) STRICT=1 web
	@$(MAKE) -j$(JOBS) STRICT=1 $(WEB_ENGINES:%=$(WEB)/%.wasm)
	@$(MAKE) -j$(JOBS) all $(OUT)/host
	cd web && node --import tsx --test --test-reporter=spec --test-concurrency=$(JOBS) \
		$(WEB_TESTS:%=tests/%.test.ts)

bench-web: web
	@sh scripts/need.sh browser
	cd web && node --import tsx bench/editor.ts
