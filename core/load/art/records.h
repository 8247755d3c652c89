/* What the files that read art share. */
#ifndef OUTLANE_LOAD_ART_RECORDS_H
#define OUTLANE_LOAD_ART_RECORDS_H

#include "load/sections.h"
#include "video/art/item.h"

struct ArtReading {
    float spent;          /* the cost of all of the table's lists so far */
    const ArtItem *group; /* whose items are being read, or NULL */
};

extern const NameSpace art_paint_names, art_symbol_names, art_image_names;
extern const Record art_paint_record, art_image_record, art_repeat_record;
extern const Record art_group_record, art_text_record;
extern const Field art_items_field;
extern const CustomType art_named_paint_type, art_ink_type, art_repeat_type, art_size_type;
/* Path data as written, whatever group of elements encloses it. */
extern const CustomType art_path_type;

#define ART_ITEM_SCHEMA "{\"$ref\": \"#/$defs/art_item\"}"
#define ART_LIST_SCHEMA                                                                            \
    "{\"anyOf\": [{\"type\": \"array\", \"items\": " ART_ITEM_SCHEMA "}, " ART_ITEM_SCHEMA "]}"

#define ART_INK_FIELD(key, offset, help)                                                           \
    {                                                                                              \
        key, FIELD_CUSTOM, offset, help, .custom = &art_ink_type, .record = &art_paint_record      \
    }

/* Reads a record into memory of its own. NULL after an error. */
void *art_read_allocated(Reader *reader, const Node *node, const Record *record);

/* Counts that many more nanoseconds toward the limit on a table's drawing. */
bool art_charge(Reader *reader, Place place, float cost);

#endif
