/* What the fuzzers do with an input. tests/api/test_fuzz_finds.c replays what they found. */
#ifndef OUTLANE_TESTS_FUZZ_H
#define OUTLANE_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

/* Each returns whether the input was accepted, and so played. A broken promise aborts. */

/* A table file. Whatever loads must play, and load its own states. */
int fuzz_table(const uint8_t *data, size_t size);
/* The same, and it must also draw and sound, which takes far longer. */
int fuzz_bake(const uint8_t *data, size_t size);
/* A byte that picks a moment of real play, then edits to its state, which is sealed again. Each
   edit is a 16-bit offset, a length of 1 to 4 and that many bytes. With FUZZ_EDITED in the first
   byte, the state is loaded on an edited version of its table. */
#define FUZZ_EDITED 0x80
int fuzz_state(const uint8_t *data, size_t size);
/* Edits of the same form to a real score image, whose checksums are then put right. */
int fuzz_scores(const uint8_t *data, size_t size);
/* A progress file. It is read as it is, and again with its checksums put right. */
int fuzz_progress(const uint8_t *data, size_t size);
/* A picture or a sound file. A Vorbis file must give the same samples after a jump as in order. */
int fuzz_media(const uint8_t *data, size_t size);
/* Frees the engines that fuzz_state keeps between inputs. */
void fuzz_finish(void);

#endif
