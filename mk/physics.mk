# The step benchmark runs beside Chipmunk, and beside Box2D, whose interface is C++.
STEP_BENCH := $(OUT)/tests/bench/step
STEP_PEERS := $(OUT)/tests/bench/peers/chipmunk.o $(OUT)/tests/bench/peers/box2d.o

$(OUT)/tests/bench/peers/box2d.o: tests/bench/peers/box2d.cpp tests/bench/peers/peer.h
	$(call say,CXX) $(CXX) -Wall -Wextra $(CFLAGS) -c $< -o $@

# Debian's Chipmunk library has its assertions on, so the benchmark builds the same source without
# them, and with the flags of Chipmunk's own release build.
CHIPMUNK_SOURCE ?= build/chipmunk
build/chipmunk/src:
	sh scripts/fetch-source.sh chipmunk $(@D) include src

$(OUT)/tests/bench/peers/chipmunk-library.o: | $(CHIPMUNK_SOURCE)/src
	$(call say,CC) $(CC) -std=gnu99 -O3 -ffast-math -DNDEBUG -w -I$(CHIPMUNK_SOURCE)/include \
		-nostdlib -r $$(ls $(CHIPMUNK_SOURCE)/src/*.c | grep -v cpHastySpace) -o $@

$(OUT)/tests/bench/peers/chipmunk.o: CPPFLAGS += -DNDEBUG
$(STEP_BENCH): $(STEP_PEERS) $(OUT)/tests/bench/peers/chipmunk-library.o
$(STEP_BENCH): LIBS += -lbox2d -lstdc++
