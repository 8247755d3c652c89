/* The Record of each section, and what a later section may use of an earlier one. */
#ifndef OUTLANE_LOAD_SECTIONS_H
#define OUTLANE_LOAD_SECTIONS_H

#include "table/art.h"
#include "table/table.h"

extern const Record physics_record, art_record, theme_record, mask_record, pixel_art_record;
extern const Record sound_record, display_record, effects_record, rules_record;

extern const NameSpace material_names, sound_names, tune_names, tune_part_names;
extern const NameSpace mood_names, floor_scene_names, toy_names;
/* A table's own animations count from 0, and the built-in ones are DisplayEffects. */
extern const NameSpace animation_names;
extern const NameSpace picture_names;

extern const Record look_record;
/* Fills a `const Look *`. Give the field look_record as its record. */
extern const CustomType look_type;

extern const Record art_item_record;
extern const CustomType art_list_type;

/* Declares an ArtList in a record of any section after "art". Its coordinates are kept as written:
   whoever draws it chooses the transform. All lists count toward one limit on a table's drawing,
   each as if drawn once, at the floor's scale. */
#define ART_LIST_FIELD(key, offset, help)                                                          \
    {                                                                                              \
        key, FIELD_CUSTOM, offset, help, .custom = &art_list_type, .record = &art_item_record      \
    }

#endif
