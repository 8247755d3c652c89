/* Recordings, and the sounds and tunes that play them. */
#ifndef OUTLANE_LOAD_SOUND_RECORDINGS_H
#define OUTLANE_LOAD_SOUND_RECORDINGS_H

#include "table/sound_bank.h"

extern const Record recording_record;
extern const NameSpace recording_names;

/* Gives each part that names a recording its own, and each such piece its length. */
bool recordings_attach(Reader *reader, SoundBank *bank);

#endif
