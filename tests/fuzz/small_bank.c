/* Stands in for the built-in instruments, sounds and tune in the `table` fuzzer, which mixes no
 * sound. Reading the real ones is two thirds of loading a small table. `bake` has the real ones. */
#include "load/sound/builtin.h"

/* Those that the engine needs, and those that the manual's example plays. */
#define INSTRUMENTS(X)                                                                             \
    X(roll_ramp) X(roll_wire) X(chime) X(pop) X(organ) X(bass) X(kick) X(hat) X(snare)
#define INSTRUMENT(name) "\"" #name "\":{\"layers\":{}},"
#define SOUND(NAME, name) "\"" #name "\":{\"notes\":\"pop\"},"

const char builtin_instruments[] = "{" INSTRUMENTS(INSTRUMENT) "\"roll\":{\"layers\":{}}}";
const char builtin_sounds[] = "{" CUES(SOUND) "\"beep\":{\"notes\":\"pop\"}}";
const char builtin_creature_sounds[] =
    "{" SOUND(, creature_hit) "\"creature_death\":{\"notes\":\"pop\"}}";
const char builtin_tunes[] = "{}";
