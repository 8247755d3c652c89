/* Walks a document's objects together with the Records that describe them. */
#include "edit/schema_walk.h"

#include "load/elements.h"
#include "load/sections.h"
#include "load/table.h"
#include "table/physics_spec.h"
#include "table/rules.h"
#include "table/sound_bank.h"

typedef struct Walk {
    const Node *sought;
    const Record *found;
    NameListener *listener; /* may be NULL */
    void *context;
} Walk;

static const Field *find_field(const Record *record, const char *key)
{
    for (const Field *field = record->fields; field && field->key; field++) {
        if (text_same(field->key, key)) {
            return field;
        }
    }
    return NULL;
}

const Field *schema_part_field(int type, const char *key)
{
    return find_field(element_record.variants[type], key);
}

static void walk_record(Walk *walk, const Node *node, const Record *record);

static void walk_field(Walk *walk, const Node *node, const Field *field)
{
    bool is_map = field->shape == FIELD_MAP && node->type == NODE_OBJECT;
    bool is_list = field->shape == FIELD_LIST && node->type == NODE_LIST;
    if (!is_map && !is_list) {
        walk_record(walk, node, field->record);
        return;
    }
    for (const Node *child = node->first; child; child = child->next) {
        if (is_map && walk->listener && !node_is_remark(child)) {
            /* The rules' objects share one name space, whose noun says nothing. */
            bool has_noun = field->names && !text_same(field->names->noun, "name");
            const char *noun = has_noun ? field->names->noun : field->record->name;
            walk->listener(walk->context, child->key,
                           field->record == &named_group_record ? "group" : noun, NULL);
        }
        walk_record(walk, child, field->record);
    }
}

static void walk_record(Walk *walk, const Node *node, const Record *record)
{
    if (node == walk->sought) {
        walk->found = record;
    }
    for (const Node *member = node->first; member && member->key; member = member->next) {
        const Field *field = find_field(record, member->key);
        if (field && field->record) {
            walk_field(walk, member, field);
        }
    }
    int variant = record->variants ? record_variant(node, record) : NONE;
    if (variant != NONE) {
        walk_record(walk, node, record->variants[variant]);
    }
}

const Record *schema_record_of(const Document *document, const Node *node)
{
    Walk walk = {node};
    walk_record(&walk, document->root, &table_record);
    return walk.found;
}

static void list_built_in(const Table *table, NameListener *listener, void *context)
{
    for (int i = 0; i < BUILTIN_VARIABLE_COUNT; i++) {
        listener(context, table->rules->objects.items[i]->name, "variable", NULL);
    }
    for (int i = 0; i < table->rules->shows.count; i++) {
        listener(context, table->rules->shows.items[i].name, "show", NULL);
    }
    for (int i = 0; i < table->physics->materials.count; i++) {
        listener(context, table->physics->materials.items[i].name, "material", NULL);
    }
    for (int i = 0; i < table->sound->instruments.count; i++) {
        listener(context, table->sound->instruments.items[i].name, "instrument", NULL);
    }
    for (int i = 0; i < table->sound->sounds.count; i++) {
        listener(context, table->sound->sounds.items[i].name, "sound", NULL);
    }
    for (int i = 0; i < table->sound->tunes.count; i++) {
        listener(context, table->sound->tunes.items[i].name, "tune", NULL);
        const Piece *tune = &table->sound->tunes.items[i];
        for (int j = 0; j < tune->parts.count; j++) {
            if (tune->parts.items[j].name_index != NONE) {
                listener(context, tune->parts.items[j].name, tune_part_names.noun, NULL);
            }
        }
    }
    listener(context, "silence", "tune", NULL);
}

void document_names(const Document *document, NameListener *listener, void *context)
{
    for (int i = 0; i < document->layout.part_count; i++) {
        const Element *element = document_part(document, i);
        if (*element->name) {
            listener(context, element->name, element_names.noun, element);
        }
    }
    if (document->root) {
        walk_record(&(Walk){.listener = listener, .context = context}, document->root,
                    &table_record);
    }
    if (document->table) {
        list_built_in(document->table, listener, context);
    }
}
