/* Chooses a walk's moves. Some walks keep to a few switches, so that long counts are finished, and
 * some follow the lit shots, so that late modes are reached. */
#include "playtest/walk.h"

#define LONGEST_BURST 8
#define SWITCH_TRIES 40
/* The odds against each kind of move other than a switch. */
#define DRAIN_ODDS 150
#define SKIP_ODDS 14
#define WAIT_ODDS 30
#define PRESS_ODDS 30

typedef struct Walker {
    Rehearsal rehearsal;
    Random random;
    uint32_t taste; /* decides which switches it keeps to... */
    int narrowing;  /* ...which are one in this many */
    bool follows_lamps;
    bool going;
    Moves *moves;
    WalkWatcher *watch;
    void *context;
} Walker;

static bool one_in(Walker *walker, int odds) { return random_below(&walker->random, odds) == 0; }

static void make(Walker *walker, MoveKind kind, int value, int event)
{
    if (walker->going) {
        Move move = {(uint8_t)kind, (uint8_t)event, (int16_t)value};
        walker->moves->items[walker->moves->count++] = move;
        walker->going = rehearsal_move(&walker->rehearsal, move);
        if (walker->going) {
            walker->watch(walker->context, &walker->rehearsal.machine);
        }
        walker->going &= walker->moves->count < WALK_MOVES;
    }
}

/* Whether a ball raises this event, and something comes of it. */
static bool is_worth_tripping(const Table *table, int index, EventType type)
{
    const Element *element = &table->elements.items[index];
    bool by_ball = type <= EVENT_ROLLBACK || type == EVENT_EJECT;
    bool scores = element_traits(element)->worth > 0 && type == element_usual_event(element);
    return by_ball && (element_events(element) >> type & 1) &&
           (scores || table->rules->listeners[element_signal(index, type)]);
}

static void trip_any_switch(Walker *walker)
{
    const Table *table = walker->rehearsal.study->table;
    for (int i = 0; i < SWITCH_TRIES * walker->narrowing; i++) {
        int element = table->devices.items[random_below(&walker->random, table->devices.count)];
        EventType type = one_in(walker, 2)
                             ? element_usual_event(&table->elements.items[element])
                             : (EventType)random_below(&walker->random, EVENT_EJECT + 1);
        bool liked = random_scramble(walker->taste + (uint32_t)element) % walker->narrowing == 0;
        if (liked && is_worth_tripping(table, element, type)) {
            int times = one_in(walker, 4) ? 1 + random_below(&walker->random, LONGEST_BURST) : 1;
            for (; times > 0; times--) {
                make(walker, MOVE_TRIP, element, type);
            }
            return;
        }
    }
    make(walker, MOVE_SKIP, 1, 0);
}

static void trip_signal(Walker *walker, int signal)
{
    int element = signal_element(signal);
    int event = signal - element_signal(element, 0);
    if (signal >= FIRST_ELEMENT_SIGNAL &&
        is_worth_tripping(walker->rehearsal.study->table, element, (EventType)event)) {
        make(walker, MOVE_TRIP, element, event);
    }
}

static void make_shot(Walker *walker, const Shot *shot)
{
    const Rules *rules = walker->rehearsal.study->table->rules;
    Triggers through =
        shot->object == NONE ? (Triggers){0} : rules->objects.items[shot->object]->members;
    for (int i = 0; i < through.count; i++) {
        if (i == 0 || through.items[i].member != through.items[i - 1].member) {
            trip_signal(walker, through.items[i].signal);
        }
    }
    if (through.count == 0) {
        int end = random_below(&walker->random, shot->ends.count);
        trip_signal(walker, shot->ends.items[end].signal);
    }
}

/* Returns false if it made no move. */
static bool make_lit_shot(Walker *walker)
{
    const Rules *rules = walker->rehearsal.study->table->rules;
    int before = walker->moves->count;
    int chosen = NONE;
    for (int shot = 0, lit = 0; shot < rules->shots.count; shot++) {
        if (game_shot_urgency(&walker->rehearsal.machine.game, shot) > 0 && one_in(walker, ++lit)) {
            chosen = shot;
        }
    }
    if (chosen != NONE) {
        make_shot(walker, &rules->shots.items[chosen]);
    }
    return walker->moves->count > before;
}

static void trip_any_drain(Walker *walker)
{
    const Table *table = walker->rehearsal.study->table;
    int chosen = NONE;
    for (int i = 0, drains = 0; i < table->elements.count; i++) {
        if (table->elements.items[i].type == ELEMENT_DRAIN && one_in(walker, ++drains)) {
            chosen = i;
        }
    }
    if (chosen != NONE) {
        make(walker, MOVE_TRIP, chosen, EVENT_DRAIN);
    }
}

static void make_any_move(Walker *walker)
{
    if (one_in(walker, DRAIN_ODDS)) {
        trip_any_drain(walker);
    } else if (one_in(walker, SKIP_ODDS)) {
        int longest = (one_in(walker, 8) ? 30 : 3) * FRAMES_PER_SECOND;
        make(walker, MOVE_SKIP, 1 + random_below(&walker->random, longest), 0);
    } else if (one_in(walker, WAIT_ODDS)) {
        make(walker, MOVE_WAIT, 1 + random_below(&walker->random, FRAMES_PER_SECOND), 0);
    } else if (one_in(walker, PRESS_ODDS)) {
        bool acts = walker->rehearsal.study->table->rules->uses.action_button;
        make(walker, MOVE_PRESS, random_below(&walker->random, acts ? HINT_COUNT : HINT_ACTION), 0);
    } else if (!walker->follows_lamps || one_in(walker, 4) || !make_lit_shot(walker)) {
        trip_any_switch(walker);
    }
}

void walk_rules(const OutlaneStudy *study, int number, uint32_t seed, Moves *moves,
                WalkWatcher *watch, void *context)
{
    Walker walker = {.random = random_seeded(random_scramble(seed) + (uint32_t)number),
                     .follows_lamps = number % 2 == 1,
                     .narrowing = number % 2 == 1 ? 1 : 1 << (number / 2 % 4),
                     .moves = moves,
                     .watch = watch,
                     .context = context};
    walker.taste = random_next(&walker.random);
    walker.going = rehearsal_begin(&walker.rehearsal, study, NULL, 0, NULL);
    moves->count = 0;
    while (walker.going) {
        make_any_move(&walker);
    }
}
