# The step benchmark runs beside Chipmunk, and beside Box2D, whose interface is C++.
STEP_BENCH := $(OUT)/tests/bench/step
STEP_PEERS := $(OUT)/tests/bench/peers/chipmunk.o $(OUT)/tests/bench/peers/box2d.o

$(OUT)/tests/bench/peers/box2d.o: tests/bench/peers/box2d.cpp tests/bench/peers/peer.h
	$(call say,CXX) $(CXX) -Wall -Wextra $(CFLAGS) -c $< -o $@

$(STEP_BENCH): $(STEP_PEERS)
$(STEP_BENCH): LIBS += -lchipmunk -lbox2d -lstdc++
