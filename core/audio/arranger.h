/* Works out the notes of every sound and tune in a bank, once all its instruments are named. */
#ifndef OUTLANE_AUDIO_ARRANGER_H
#define OUTLANE_AUDIO_ARRANGER_H

#include "audio/bank.h"

bool arrange_bank(Reader *reader, SoundBank *bank);

#endif
