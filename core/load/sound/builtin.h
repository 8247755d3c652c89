/* What every table can play without describing it, written as a table would write it. */
#ifndef OUTLANE_LOAD_SOUND_BUILTIN_H
#define OUTLANE_LOAD_SOUND_BUILTIN_H

#include "table/sound_bank.h"

/* JSON objects: the members of "instruments", "sounds" and "tunes". */
extern const char builtin_instruments[];
extern const char builtin_sounds[];
extern const char builtin_tunes[];

/* Makes a string of JSON that is written out plainly. */
#define JSON_TEXT(...) #__VA_ARGS__
/* Only a table with creatures has these, so other tables' banks keep their layout. */
extern const char builtin_creature_sounds[];

#endif
