/* Lists and names the shots, flippers and modes that can be practised on any table. */
#include "game/practice_plan.h"

#include "base/text.h"
#include "table/mask_spec.h"
#include "table/shot_place.h"

#define MOST_FLIPPERS 16
/* In its own lengths: a flipper this far above the lowest is an upper one. */
#define UPPER_FROM 1.5f

static bool is_on_main_field(const Table *table, Vec2 at)
{
    return box_holds(table->mask->fields.items[0].box, at);
}

static Vec2 shot_middle(const Table *table, int shot)
{
    Box place = shot_place(table, &table->rules->shots.items[shot]);
    return vec_lerp(place.min, place.max, 0.5f);
}

static int list_shots(const Table *table, int shots[MAX_SHOTS])
{
    int count = 0;
    for (int any = 0; any < 2 && count == 0; any++) {
        for (int i = 0; i < table->rules->shots.count; i++) {
            if ((any || table->rules->shots.items[i].major) &&
                is_on_main_field(table, shot_middle(table, i))) {
                shots[count++] = i;
            }
        }
    }
    return count;
}

int practice_shot(const Table *table, int index)
{
    int shots[MAX_SHOTS];
    return index < list_shots(table, shots) ? shots[index] : NONE;
}

int practice_shot_count(const Table *table)
{
    int shots[MAX_SHOTS];
    return list_shots(table, shots);
}

static int list_flippers(const Table *table, int flippers[MOST_FLIPPERS])
{
    const Element *elements = table->elements.items;
    int count = 0;
    for (int slot = 0; slot < table->devices.count && count < MOST_FLIPPERS; slot++) {
        int index = table->devices.items[slot];
        if (elements[index].type == ELEMENT_FLIPPER &&
            is_on_main_field(table, elements[index].at)) {
            int at = count++;
            for (; at > 0 && elements[flippers[at - 1]].at.y < elements[index].at.y; at--) {
                flippers[at] = flippers[at - 1];
            }
            flippers[at] = index;
        }
    }
    return count;
}

int practice_flipper(const Table *table, int index)
{
    int flippers[MOST_FLIPPERS];
    return index < list_flippers(table, flippers) ? flippers[index] : NONE;
}

int practice_flipper_count(const Table *table)
{
    int flippers[MOST_FLIPPERS];
    return list_flippers(table, flippers);
}

int practice_main_flipper(const Table *table, int side)
{
    int flippers[MOST_FLIPPERS];
    int count = list_flippers(table, flippers);
    for (int i = 0; i < count; i++) {
        if (table->elements.items[flippers[i]].bat.side == side) {
            return i;
        }
    }
    return 0;
}

int practice_flipper_for(const Table *table, int shot)
{
    bool on_left = shot_middle(table, practice_shot(table, shot)).x < table->mirror_x;
    return practice_main_flipper(table, on_left ? SIDE_RIGHT : SIDE_LEFT);
}

bool practice_is_offered(const Table *table, PracticeKind kind)
{
    if (kind == PRACTICE_MODE) {
        return table->rules->modes.count > 0;
    }
    if (kind == PRACTICE_SHOT && practice_shot_count(table) == 0) {
        return false;
    }
    return kind == PRACTICE_FREE || (kind != PRACTICE_NONE && practice_flipper_count(table) > 0);
}

/* With spaces for underscores, and a capital. */
static const char *as_words(char out[PRACTICE_NAME_SIZE], const char *name)
{
    text_copy(out, PRACTICE_NAME_SIZE, name);
    for (char *at = out; *at; at++) {
        *at = (char)(*at == '_' ? ' ' : text_lower(*at));
    }
    if (*out >= 'a' && *out <= 'z') {
        *out = (char)(*out - 'a' + 'A');
    }
    return out;
}

const char *practice_shot_name(char out[PRACTICE_NAME_SIZE], const Table *table, int index)
{
    return as_words(out, table->rules->shots.items[practice_shot(table, index)].name);
}

const char *practice_flipper_name(char out[PRACTICE_NAME_SIZE], const Table *table, int index)
{
    static const char *const names[2][2] = {{"Left", "Right"}, {"Upper left", "Upper right"}};
    const Element *lowest = &table->elements.items[practice_flipper(table, 0)];
    const Element *flipper = &table->elements.items[practice_flipper(table, index)];
    bool upper = flipper->at.y < lowest->at.y - UPPER_FROM * flipper->length;
    return as_words(out, names[upper][flipper->bat.side]);
}

const char *practice_mode_name(char out[PRACTICE_NAME_SIZE], const Table *table, int index)
{
    const RuleObject *mode = &table->rules->modes.items[index].object;
    if (!*mode->title) {
        return as_words(out, mode->name);
    }
    text_copy(out, PRACTICE_NAME_SIZE, mode->title);
    return out;
}

void practice_plan_sync(Archive *archive, PracticePlan *plan, const Table *table)
{
    archive_u8(archive, &plan->kind, PRACTICE_KIND_COUNT - 1);
    archive_u8(archive, &plan->shot, UINT8_MAX);
    archive_u8(archive, &plan->flipper, UINT8_MAX);
    archive_u16(archive, &plan->mode, UINT16_MAX);
    archive_bool(archive, &plan->slow);
    if (!archive->in) {
        return;
    }
    plan->shot = (uint8_t)maxi(mini(plan->shot, practice_shot_count(table) - 1), 0);
    plan->flipper = (uint8_t)mini(plan->flipper, practice_flipper_count(table));
    plan->mode = (uint16_t)maxi(mini(plan->mode, table->rules->modes.count - 1), 0);
    if (plan->kind != PRACTICE_NONE && !practice_is_offered(table, (PracticeKind)plan->kind)) {
        plan->kind = PRACTICE_FREE;
    }
}
