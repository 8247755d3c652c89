/* What a cabinet's solenoids, and a motor that is only on or off, should do in a frame. */
#include "engine/engine.h"
#include "stage/sound/cues.h"

unsigned engine_raised_flippers(const Machine *machine, const Table *table)
{
    unsigned sides = 0;
    for (int slot = 0; slot < table->devices.count; slot++) {
        const Element *element = &table->elements.items[table->devices.items[slot]];
        if (element->type == ELEMENT_FLIPPER && machine->physics.devices[slot].engaged) {
            sides |= 1U << element->bat.side;
        }
    }
    return sides;
}

/* By thirds of the width that the table's bumpers span, so that a nest of three has one each. */
static OutlaneSolenoid bumper_solenoid(const Table *table, const Element *bumper)
{
    float left = bumper->at.x;
    float right = bumper->at.x;
    for (int i = 0; i < table->elements.count; i++) {
        const Element *other = &table->elements.items[i];
        if (other->type == ELEMENT_BUMPER) {
            left = minf(left, other->at.x);
            right = maxf(right, other->at.x);
        }
    }
    float third = (right - left) / 3;
    if (bumper->at.x < left + third) {
        return OUTLANE_LEFT_BUMPER;
    }
    return bumper->at.x > right - third ? OUTLANE_RIGHT_BUMPER : OUTLANE_MIDDLE_BUMPER;
}

static bool knocks(const Table *table, const Event *event)
{
    const Piece *knocker = table->sound->cues[CUE_KNOCKER];
    return event->type == EVENT_EXTRA_BALL || event->type == EVENT_SPECIAL ||
           event->type == EVENT_HIGH_SCORE || (event->type == EVENT_MATCH && event->strength > 0) ||
           (event->type == EVENT_SOUND && knocker && cue_for_event(table, event).sound == knocker);
}

static unsigned fired_by(const Table *table, const Event *event)
{
    if (event->type != EVENT_HIT || event->subject == NONE) {
        return knocks(table, event) ? 1U << OUTLANE_KNOCKER : 0;
    }
    const Element *element = &table->elements.items[event->subject];
    if (element->type == ELEMENT_SLING) {
        return 1U << (event->at.x < table->mirror_x ? OUTLANE_LEFT_SLING : OUTLANE_RIGHT_SLING);
    }
    return element->type == ELEMENT_BUMPER ? 1U << bumper_solenoid(table, element) : 0;
}

/* A demo fires nothing, and a pause lets the flippers' coils go. */
unsigned outlane_solenoids(const Outlane *outlane)
{
    _Static_assert(OUTLANE_LEFT_FLIPPER == (int)SIDE_LEFT &&
                       OUTLANE_RIGHT_FLIPPER == (int)SIDE_RIGHT,
                   "a flipper's solenoid is its side");
    const State *state = engine_shown(outlane);
    const Table *table = engine_table(outlane);
    if (!table || state->owner != OWNER_PEOPLE) {
        return 0;
    }
    unsigned bits =
        shell_is_live(&state->shell) ? engine_raised_flippers(&state->machine, table) : 0;
    for (int i = 0; i < outlane->events.count; i++) {
        bits |= fired_by(table, &outlane->events.items[i]);
    }
    return bits;
}

bool outlane_rumble_switch(const Outlane *outlane)
{
    return rumble_switch(&outlane->state->rumble, outlane->options.view.rumble_strength);
}
