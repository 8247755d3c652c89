/* Hashes the physics and the parts. It follows their Records, so a new field is covered at once. */
#include "load/play_hash.h"

#include <string.h>

#include "load/elements.h"
#include "load/sections.h"
#include "physics/aim_assist.h"
#include "table/mask_spec.h"
#include "table/physics_spec.h"
#include "table/species.h"

/* Adding zero makes -0 hash as 0. */
static uint64_t hash_float(uint64_t hash, float value)
{
    return hash_add(hash, float_bits(value + 0.0f));
}

static uint64_t hash_vec(uint64_t hash, Vec2 value)
{
    return hash_float(hash_float(hash, value.x), value.y);
}

uint64_t element_identity(const Table *table, int element)
{
    if (element == NONE) {
        return 0;
    }
    const Element *part = &table->elements.items[element];
    uint64_t hash = hash_any_case(element_type_name(part->type), 0);
    return *part->name ? hash_any_case(part->name, hash) : hash_vec(hash, part->at);
}

static uint64_t hash_path(uint64_t hash, const Path *path)
{
    for (const Contour *contour = path->contours; contour < path->contours + path->count;
         contour++) {
        hash = hash_add(hash, contour->closed);
        for (int i = 0; i < contour->count; i++) {
            hash =
                hash_add(hash_vec(hash, contour->points[i]), contour->smooth && contour->smooth[i]);
        }
    }
    return hash;
}

static uint64_t hash_fields(const Table *table, const Record *record, const void *values);

static uint64_t hash_number_list(uint64_t key, const void *value)
{
    LIST_OF(float) list;
    memcpy(&list, value, sizeof list);
    for (int i = 0; i < list.count; i++) {
        key = hash_float(key, list.items[i]);
    }
    return list.count > 0 ? key : 0;
}

/* 0 for a field that has its default, and for the types that only words and looks use. */
static uint64_t hash_field(const Table *table, const Field *field, const void *value)
{
    uint64_t key = hash_any_case(field->key, 0);
    float usual = (float)field->fallback;
    if (field->shape != FIELD_ONE) {
        return field->type == FIELD_NUMBER ? hash_number_list(key, value) : 0;
    }
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_HEADING:
        return *(const float *)value == usual ? 0 : hash_float(key, *(const float *)value);
    case FIELD_INTEGER:
    case FIELD_KEYWORD:
        return *(const int *)value == (int)usual ? 0
                                                 : hash_add(key, (uint64_t)(*(const int *)value));
    case FIELD_FLAG:
        return *(const bool *)value == (usual != 0) ? 0 : key;
    case FIELD_PAIR:
    case FIELD_POINT:
        return hash_vec(0, *(const Vec2 *)value) == hash_vec(0, vec(usual, usual))
                   ? 0
                   : hash_vec(key, *(const Vec2 *)value);
    case FIELD_PATH:
        return ((const Path *)value)->count == 0 ? 0 : hash_path(key, value);
    case FIELD_REFERENCE:
        if (field->names == &species_names) {
            return hash_any_case(table->species.items[*(const int *)value].name, key);
        }
        return field->names == &element_names ? key * element_identity(table, *(const int *)value)
                                              : 0;
    case FIELD_RECORD:
        return (key | 1) * hash_fields(table, field->record, value);
    default:
        return 0;
    }
}

static uint64_t hash_fields(const Table *table, const Record *record, const void *values)
{
    uint64_t sum = 0;
    for (const Field *field = record->fields; field && field->key; field++) {
        sum +=
            field->elsewhere ? 0 : hash_field(table, field, (const char *)values + field->offset);
    }
    return sum;
}

/* A material counts by its figures: its name and what it is like decide only looks and sound. */
static uint64_t hash_element(uint64_t hash, const Table *table, int index)
{
    const Element *element = &table->elements.items[index];
    const Material *material = &table->physics->materials.items[element->material];
    hash = hash_add(hash, element_identity(table, index));
    hash = hash_add(hash, element_identity(table, element->layer));
    hash = hash_add(hash, element->active + 2 * (uint64_t)element->faces.count);
    hash = hash_float(hash_vec(hash, vec(material->bounce, material->falloff)), material->friction);
    return hash_add(hash, hash_fields(table, element_record.variants[element->type], element));
}

/* Summed, since creatures and states know a species by its name. */
static uint64_t hash_species(const Table *table)
{
    uint64_t sum = 0;
    for (const Species *each = table->species.items; *each->name; each++) {
        uint64_t hash =
            hash_any_case(each->name, each->health * 4 + each->solid * 2 + each->armoured);
        sum += hash_vec(hash_vec(hash, vec(each->radius, each->safe)), vec(each->drag, each->kick));
    }
    return sum;
}

static uint64_t hash_mask(uint64_t hash, const Table *table)
{
    const MaskSpec *mask = table->mask;
    hash = hash_add(hash, (uint64_t)mask->gravity);
    if (mask->fall_frames != MASK_RISE_FRAMES) {
        hash = hash_add(hash, (uint64_t)mask->fall_frames);
    }
    for (int i = 0; i < mask->blocks.count; i++) {
        const MaskBlock *block = &mask->blocks.items[i];
        hash = hash_add(hash_vec(hash, block->at), element_identity(table, block->element));
        hash = hash_add(hash, (uint64_t)block->width);
        hash = hash_bytes(block->solid, (size_t)block->width * (size_t)block->height, hash);
    }
    return hash;
}

uint64_t hash_machine(const Table *table)
{
    uint64_t hash = hash_vec(hash_add(0, (uint64_t)table->model), table->size);
    hash = hash_add(hash, hash_fields(table, &physics_record, table->physics));
    /* The order of the parts counts, because contacts are resolved in that order. */
    for (int i = 0; i < table->elements.count; i++) {
        int type = table->elements.items[i].type;
        if (type != ELEMENT_LAMP && type != ELEMENT_PLASTIC) {
            hash = hash_element(hash, table, i);
        }
    }
    for (int i = 0; i < table->aims.count; i++) {
        hash += hash_add(0, hash_fields(table, &aim_record, &table->aims.items[i]));
    }
    return hash_mask(hash + hash_species(table), table);
}
