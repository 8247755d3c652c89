/* Lists and names the shots, flippers and modes that can be practised on any table. */
#include "game/practice_plan.h"

#include "base/text.h"
#include "table/rooms.h"
#include "table/shot_place.h"

#define MOST_FLIPPERS 16
/* In its own lengths: a flipper this far above the lowest is an upper one. */
#define UPPER_FROM 1.5f

static Vec2 shot_middle(const Table *table, int shot)
{
    Box place = shot_place(table, &table->rules->shots.items[shot]);
    return vec_lerp(place.min, place.max, 0.5f);
}

/* Lowest first. */
static int flippers_on(const Table *table, int level, int flippers[MOST_FLIPPERS])
{
    const Element *elements = table->elements.items;
    int count = 0;
    for (int slot = 0; slot < table->devices.count && count < MOST_FLIPPERS; slot++) {
        int index = table->devices.items[slot];
        if (elements[index].type == ELEMENT_FLIPPER &&
            level_at(table, elements[index].at) == level) {
            int at = count++;
            for (; at > 0 && elements[flippers[at - 1]].at.y < elements[index].at.y; at--) {
                flippers[at] = flippers[at - 1];
            }
            flippers[at] = index;
        }
    }
    return count;
}

/* The level that a shot is played from: its own, or the next below that has flippers. Or NONE. */
static int shot_level(const Table *table, int shot)
{
    int flippers[MOST_FLIPPERS];
    int level = level_at(table, shot_middle(table, shot));
    while (level > 0 && flippers_on(table, level, flippers) == 0) {
        bool lowest = level == room_first_level(table, table->levels.items[level].room);
        level = lowest ? NONE : level - 1;
    }
    return level;
}

/* By level. */
static int list_shots(const Table *table, int shots[MAX_SHOTS])
{
    int levels[MAX_SHOTS];
    int count = 0;
    for (int any = 0; any < 2 && count == 0; any++) {
        for (int i = 0; i < table->rules->shots.count; i++) {
            int level = any || table->rules->shots.items[i].major ? shot_level(table, i) : NONE;
            if (level == NONE) {
                continue;
            }
            int at = count++;
            for (; at > 0 && levels[at - 1] > level; at--) {
                shots[at] = shots[at - 1];
                levels[at] = levels[at - 1];
            }
            shots[at] = i;
            levels[at] = level;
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

int practice_main_shot_count(const Table *table)
{
    int shots[MAX_SHOTS];
    int count = list_shots(table, shots);
    while (count > 0 && shot_level(table, shots[count - 1]) > 0) {
        count--;
    }
    return count;
}

static int list_flippers(const Table *table, int shot, int flippers[MOST_FLIPPERS])
{
    int index = shot == NONE ? NONE : practice_shot(table, shot);
    return flippers_on(table, index == NONE ? 0 : shot_level(table, index), flippers);
}

int practice_flipper(const Table *table, int shot, int index)
{
    int flippers[MOST_FLIPPERS];
    return index < list_flippers(table, shot, flippers) ? flippers[index] : NONE;
}

int practice_flipper_count(const Table *table, int shot)
{
    int flippers[MOST_FLIPPERS];
    return list_flippers(table, shot, flippers);
}

int practice_lowest_flipper(const Table *table, int shot, int side)
{
    int flippers[MOST_FLIPPERS];
    int count = list_flippers(table, shot, flippers);
    for (int i = 0; i < count; i++) {
        if (table->elements.items[flippers[i]].bat.side == side) {
            return i;
        }
    }
    return 0;
}

int practice_flipper_for(const Table *table, int shot)
{
    Vec2 middle = shot_middle(table, practice_shot(table, shot));
    bool on_left = middle.x < room_centre(table, room_at(table, middle));
    return practice_lowest_flipper(table, shot, on_left ? SIDE_RIGHT : SIDE_LEFT);
}

bool practice_is_offered(const Table *table, PracticeKind kind)
{
    if (kind == PRACTICE_MODE) {
        return table->rules->modes.count > 0;
    }
    if (kind == PRACTICE_SHOT && practice_shot_count(table) == 0) {
        return false;
    }
    return kind == PRACTICE_FREE ||
           (kind != PRACTICE_NONE && practice_flipper_count(table, NONE) > 0);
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

const char *practice_flipper_name(char out[PRACTICE_NAME_SIZE], const Table *table, int shot,
                                  int index)
{
    static const char *const names[2][2] = {{"Left", "Right"}, {"Upper left", "Upper right"}};
    const Element *lowest = &table->elements.items[practice_flipper(table, shot, 0)];
    const Element *flipper = &table->elements.items[practice_flipper(table, shot, index)];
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
    plan->flipper = (uint8_t)mini(plan->flipper, practice_flipper_count(table, plan->shot));
    plan->mode = (uint16_t)maxi(mini(plan->mode, table->rules->modes.count - 1), 0);
    if (plan->kind != PRACTICE_NONE && !practice_is_offered(table, (PracticeKind)plan->kind)) {
        plan->kind = PRACTICE_FREE;
    }
}
