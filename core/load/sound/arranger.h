/* Works out the notes of every sound and tune in a bank, once all its instruments are named. */
#ifndef OUTLANE_LOAD_SOUND_ARRANGER_H
#define OUTLANE_LOAD_SOUND_ARRANGER_H

#include "table/sound_bank.h"

bool arrange_bank(Reader *reader, SoundBank *bank);

#endif
