/* The Records inside the "sound" section. */
#ifndef OUTLANE_LOAD_SOUND_RECORDS_H
#define OUTLANE_LOAD_SOUND_RECORDS_H

#include "load/sections.h"
#include "table/sound_bank.h"

extern const Record instrument_record, effect_record, tune_record;
extern const NameSpace instrument_names;

#endif
