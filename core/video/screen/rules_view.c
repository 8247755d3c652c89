/* The table as a page of the rules, or the choice of practice, shows it: at rest, with the page's
 * parts lit and in view. */
#include "video/screen/rules_view.h"

#include "base/maths.h"
#include "table/lamp_spec.h"
#include "table/shot_place.h"

/* The view waits at each end of its journey, and between them covers its own height in the other.
 */
#define WAIT_TICKS 100
#define TICKS_PER_HEIGHT 130
#define LEAST_TRAVEL_TICKS 40
#define EDGE 4 /* units */

bool rules_view_is_shown(const ShellState *shell, const Table *table)
{
    return shell->page == PAGE_PRACTICE ||
           (shell->page == PAGE_RULES && shell->choice < table->rules->card.count);
}

static const Element *entry_element(const Table *table, const CardEntry *entry, int index)
{
    int lamp = index - entry->parts.count;
    return &table->elements.items[lamp < 0 ? entry->parts.items[index]
                                           : table->lamps.items[entry->lamps.items[lamp]]];
}

static bool is_in_room(const Table *table, int room, const Element *element)
{
    Box place = element_place(element);
    return box_holds(room_box(table, room), vec_lerp(place.min, place.max, 0.5f));
}

/* Only one room can be shown: the first that has any of the parts. */
static int room_of(const Table *table, const CardEntry *entry)
{
    for (int room = 0; room < table->rooms.count; room++) {
        for (int i = 0; i < entry->parts.count + entry->lamps.count; i++) {
            if (is_in_room(table, room, entry_element(table, entry, i))) {
                return room;
            }
        }
    }
    return 0;
}

static void pose_entry(RulesView *view, const FieldView *field, const Table *table,
                       const CardEntry *entry)
{
    camera_show_room(&view->posed.camera, table, room_of(table, entry));
    for (int i = 0; i < entry->lamps.count; i++) {
        int slot = entry->lamps.items[i];
        view->posed.scene.glow[slot] = view->posed.scene.calm_glow[slot] = UINT8_MAX;
    }
    for (int i = 0; i < entry->parts.count + entry->lamps.count; i++) {
        const Element *element = entry_element(table, entry, i);
        bool has_place = element->type != ELEMENT_LAMP || !element->lamp_spec->scenery;
        if (has_place && is_in_room(table, view->posed.camera.room, element)) {
            spots_add(&view->spots, field, table, element_place(element), element->layer,
                      i < entry->parts.count || entry->parts.count == 0);
        }
    }
}

static int room_of_shot(const Table *table, int shot)
{
    Box place = shot_place(table, &table->rules->shots.items[shot]);
    return room_at(table, vec_lerp(place.min, place.max, 0.5f));
}

static void pose_shot(RulesView *view, const FieldView *field, const Table *table, int shot)
{
    int lamp = table->rules->shots.items[shot].lamp;
    if (room_of_shot(table, shot) == view->posed.camera.room) {
        spots_add_shot(&view->spots, field, table, shot);
    }
    if (lamp != NONE) {
        int slot = table->elements.items[lamp].slot;
        view->posed.scene.glow[slot] = view->posed.scene.calm_glow[slot] = UINT8_MAX;
    }
}

/* A bit for each shot that the mode's rules light. */
static uint64_t shots_of_mode(const Rules *rules, int mode)
{
    uint64_t shots = 0;
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = rules->rules.items[i];
        for (int aim = 0; aim < rule->aims.count && rule->mode == rules->mode_objects.items[mode];
             aim++) {
            shots |= (uint64_t)1 << rule->aims.items[aim].shot;
        }
    }
    return shots;
}

/* The first room that has any of those shots. */
static int room_of_shots(const Table *table, uint64_t shots)
{
    for (int room = 0; room < table->rooms.count; room++) {
        for (int shot = 0; shot < table->rules->shots.count; shot++) {
            if ((shots >> shot & 1) && room_of_shot(table, shot) == room) {
                return room;
            }
        }
    }
    return 0;
}

static void pose_plan(RulesView *view, const FieldView *field, const Table *table,
                      const PracticePlan *plan)
{
    uint64_t shots = plan->kind == PRACTICE_MODE ? shots_of_mode(table->rules, plan->mode) : 0;
    if (plan->kind == PRACTICE_SHOT) {
        shots = (uint64_t)1 << practice_shot(table, plan->shot);
    }
    camera_show_room(&view->posed.camera, table, room_of_shots(table, shots));
    for (int shot = 0; shot < table->rules->shots.count; shot++) {
        if (shots >> shot & 1) {
            pose_shot(view, field, table, shot);
        }
    }
    if (plan->kind == PRACTICE_SHOT && plan->flipper > 0) {
        const Element *flipper =
            &table->elements.items[practice_flipper(table, plan->shot, plan->flipper - 1)];
        spots_add(&view->spots, field, table, element_place(flipper), flipper->layer, false);
    }
}

/* Lamps that choose the scenery stay as the game has them. Returns whether any has changed. */
static bool note_scenery(RulesView *view, const Table *table, const SceneState *scene)
{
    bool changed = false;
    for (int slot = 0; slot < table->lamps.count; slot++) {
        if (table->elements.items[table->lamps.items[slot]].lamp_spec->scenery) {
            changed |= keep_if_changed(&view->scenery[slot], &scene->glow[slot], 1);
        }
    }
    return changed;
}

static void show_scenery(RulesView *view, const Table *table)
{
    for (int slot = 0; slot < table->lamps.count; slot++) {
        view->posed.scene.glow[slot] |= view->scenery[slot];
    }
    scene_show_calm_scenery(&view->posed.scene, table);
}

/* Returns whether the page is another. */
static bool pose(RulesView *view, const FieldView *field, const Table *table, const State *state)
{
    const ShellState *shell = &state->shell;
    const PracticePlan *plan = &shell->plan;
    int practised = plan->kind == PRACTICE_MODE ? plan->mode : plan->shot << 8 | plan->flipper;
    int page = shell->page == PAGE_RULES ? shell->choice + 1 : -(practised << 3 | plan->kind) - 1;
    if (!note_scenery(view, table, &state->scene) && page == view->page) {
        return false;
    }
    view->page = page;
    view->spots.count = 0;
    state_reset(&view->posed, table, PHASE_ATTRACT, 0);
    show_scenery(view, table);
    if (shell->page == PAGE_RULES) {
        pose_entry(view, field, table, &table->rules->card.items[shell->choice]);
    } else {
        pose_plan(view, field, table, plan);
    }
    return true;
}

/* From 0 to 1 and back. */
static float journey(int age, int travel, int height)
{
    int moving = maxi(TICKS_PER_HEIGHT * mini(travel, 100 * height) / height, LEAST_TRAVEL_TICKS);
    int leg = WAIT_TICKS + moving;
    float share = (float)maxi(age % leg - WAIT_TICKS, 0) / (float)moving;
    float eased = 0.5f - 0.5f * cos_deg(180 * share);
    return age / leg % 2 ? 1 - eased : eased;
}

/* The row of the picture to put at the top, where `height` rows are clear of the card. */
static int choose_top(const RulesView *view, const FieldView *field, const FrameInputs *inputs,
                      int height)
{
    Rect parts =
        rect_inset(spots_bounds(&view->spots, field->skin), 0, -skin_px(field->skin, EDGE));
    int usual = field->y;
    int first = 0;
    if (!field->layout->projection.perspective) {
        Box box = room_box(inputs->table, view->posed.camera.room);
        first = roundi(box.min.y * field->layout->scale);
        int last = roundi(box.max.y * field->layout->scale) - height;
        usual = last > first ? clampi(parts.y + (parts.height - height) / 2, first, last) : usual;
    }
    int highest = maxi(parts.y, mini(first, usual));
    int lowest = parts.y + parts.height - height;
    if (lowest <= highest) {
        return clampi(usual, lowest, highest);
    }
    int travel = lowest - highest;
    return highest + roundi((float)travel * journey(inputs->state->shell.age, travel, height));
}

bool rules_view_aim(RulesView *view, FieldView *field, const FrameInputs *inputs, Rect card)
{
    const ShellState *shell = &inputs->state->shell;
    bool changed = pose(view, field, inputs->table, inputs->state);
    field_aim(field, &(FrameInputs){&view->posed, inputs->table});
    Rect room = field->layout->field;
    int height = rect_empty(rect_overlap(room, card)) ? room.height : card.y - room.y;
    if (view->spots.count > 0) {
        field->y = choose_top(view, field, inputs, maxi(height, 1));
    }
    int bob = spots_bob(field->skin, shell->age);
    changed |= bob != view->bob || field->y != view->y;
    view->bob = bob;
    view->y = field->y;
    return changed;
}

void rules_view_draw(const RulesView *view, FieldView *field, const FrameInputs *inputs)
{
    damage_all(&field->overlaid, field->surface);
    field_draw(field, &(FrameInputs){&view->posed, inputs->table});
    spots_dim_the_rest(&view->spots, field);
    spots_draw(&view->spots, field, inputs->state->shell.age);
    damage_all(&field->overlaid, field->surface);
}
