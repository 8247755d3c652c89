/* The table list has no table to take sounds from, so its few notes are written out here. */
#include "base/vec.h"
#include "table/sound_bank.h"

#define BEAT (AUDIO_RATE / 16)
#define LIST(array)                                                                                \
    {                                                                                              \
        array, COUNT_OF(array)                                                                     \
    }

/* Table's structs point to what a reader fills. Nothing ever writes to these. */
#pragma GCC diagnostic ignored "-Wcast-qual"
#define FIXED_LIST(Type, array)                                                                    \
    {                                                                                              \
        (Type *)array, COUNT_OF(array)                                                             \
    }

static const Layer bar_layers[] = {
    {.frequency = NATURAL_HZ, .gain = 0.5f, .attack = 0.001f, .decay = 0.25f},
    {.frequency = 4 * NATURAL_HZ, .gain = 0.12f, .attack = 0.001f, .decay = 0.06f},
};
static const Instrument instruments[] = {{"bar", FIXED_LIST(Layer, bar_layers), .glide = 1}};

static const Note move[] = {{0, BEAT, 0, 81, 81}};
static const Note confirm[] = {{0, BEAT, 0, 81, 81}, {BEAT, BEAT, 0, 88, 88}};
static const Note back[] = {{0, BEAT, 0, 81, 81}, {BEAT, BEAT, 0, 74, 74}};
static const Part parts[] = {
    {.notes = LIST(move)}, {.notes = LIST(confirm)}, {.notes = LIST(back)}};

static const Piece sounds[] = {
    {"menu_move", .parts = {(Part *)&parts[0], 1}, .length = BEAT},
    {"menu_confirm", .parts = {(Part *)&parts[1], 1}, .length = 2 * BEAT},
    {"menu_back", .parts = {(Part *)&parts[2], 1}, .length = 2 * BEAT},
};

static const SoundBank list_bank = {
    .instruments = FIXED_LIST(Instrument, instruments),
    .sounds = FIXED_LIST(Piece, sounds),
    .cues = {[CUE_MENU_MOVE] = &sounds[0],
             [CUE_MENU_CONFIRM] = &sounds[1],
             [CUE_MENU_BACK] = &sounds[2]},
};

const SoundBank *bank_of(const Table *table) { return table ? table->sound : &list_bank; }
