/* How a creature appears, is hurt, dies, changes and comes back. */
#include "physics/creatures.h"

/* What a creature's strain loses in a second: while it stands firm, and once it has given way. */
#define STRAIN_EASING 0.08f
#define GIVING_WAY_EASING 1.0f

static void enter(Device *device, Life life, int steps)
{
    device->creature.life = (uint8_t)life;
    device->timer = (uint16_t)steps;
    device->engaged &= life >= LIFE_PRESENT;
}

static void refill(const Table *table, Device *device)
{
    device->creature.health = (uint8_t)creature_species(table, device)->health;
    device->creature.full_health = device->creature.health;
}

static bool is_clear(const Step *step, int element)
{
    const Element *creature = step_element(step, element);
    Vec2 at = creature_spot(creature, step->physics).at;
    float reach =
        creature_species(step->table, step_device(step, element))->radius + step->spec->ball.radius;
    for (const Ball *ball = step->physics->balls; ball < step->physics->balls + MAX_BALLS; ball++) {
        if (ball_is_solid(ball) && ball->layer == creature->layer &&
            vec_distance(ball->at, at) < reach) {
            return false;
        }
    }
    return true;
}

static void revive(const Step *step, Device *device)
{
    refill(step->table, device);
    enter(device, LIFE_DUE, 0);
    device->speed = 0;
    device->struck_at = 0;
}

static void leave(const Element *creature, Device *device)
{
    if (device->creature.life >= LIFE_ARRIVING) {
        enter(device, LIFE_LEAVING, creature_fade_steps(creature));
    } else {
        /* One that is dying goes on with that, but will not come back. */
        enter(device, device->creature.life == LIFE_DUE ? LIFE_ABSENT : device->creature.life,
              device->creature.life == LIFE_LEAVING ? device->timer : 0);
    }
}

static void report(const Step *step, EventType type, int element, const Ball *ball, float speed)
{
    Vec2 at = creature_spot(step_element(step, element), step->physics).at;
    int slot = ball ? (int)(ball - step->physics->balls) : NONE;
    events_add(step->events, (Event){type, element, slot, speed, ball ? ball->at : at,
                                     step_device(step, element)->creature.species});
}

static void note_time(const Step *step, Device *device)
{
    device->struck_at = step->physics->clock ? step->physics->clock : 1;
}

static bool family_lives(const Step *step, int element)
{
    int other = element;
    do {
        other = step->world->next_in_bank[step_element(step, other)->slot];
    } while (other != element && !creature_is_alive(step_device(step, other)));
    return other != element;
}

static void die(const Step *step, int element, const Ball *ball)
{
    const Element *creature = step_element(step, element);
    Device *device = step_device(step, element);
    bool returns = creature->delay > 0 && !creature->creature.once;
    enter(device, LIFE_DEAD, returns ? steps_in(creature->delay) : 0);
    note_time(step, device);
    report(step, EVENT_DIE, element, ball, 0);
    if (!family_lives(step, element)) {
        report(step, EVENT_CLEARED, element, ball, 0);
    }
}

void creature_begin(const Table *table, const Element *creature, Device *device)
{
    device->creature.species = (uint8_t)creature->creature.species;
    refill(table, device);
    device->engaged = device->active && !creature->creature.once;
    enter(device, device->engaged ? LIFE_PRESENT : LIFE_ABSENT, 0);
}

void creature_hit(const Step *step, int element, const Ball *ball, float speed)
{
    Device *device = step_device(step, element);
    if (!creature_is_alive(device)) {
        return;
    }
    note_time(step, device);
    report(step, EVENT_HIT, element, ball, speed);
    if (creature_species(step->table, device)->armoured) {
        return;
    }
    if (device->creature.health > 1) {
        device->creature.health--;
    } else {
        die(step, element, ball);
    }
}

void creature_set_health(const Step *step, int element, int health)
{
    Device *device = step_device(step, element);
    if (!creature_is_alive(device)) {
        return;
    }
    if (health <= 0) {
        die(step, element, NULL);
        return;
    }
    device->creature.health = (uint8_t)mini(health, MAX_HEALTH);
    device->creature.full_health =
        (uint8_t)maxi(device->creature.full_health, device->creature.health);
}

void creature_morph(const Step *step, int element, int species)
{
    Device *device = step_device(step, element);
    bool changes = device->creature.species != species;
    device->creature.species = (uint8_t)species;
    if (creature_is_alive(device)) {
        refill(step->table, device);
        device->engaged &= !changes || is_clear(step, element);
    } else if (device->active && !step_element(step, element)->creature.once) {
        revive(step, device);
    } else if (changes) {
        enter(device, LIFE_ABSENT, 0);
    }
}

void creature_restore(const Step *step, int element)
{
    const Element *creature = step_element(step, element);
    creature_morph(step, element, creature->creature.species);
    if (creature->creature.once) {
        leave(creature, step_device(step, element));
    }
}

void creature_obey(const Step *step, int element, Command command)
{
    const Element *creature = step_element(step, element);
    Device *device = step_device(step, element);
    bool once = creature->creature.once;
    if (!device->active) {
        leave(creature, device);
    } else if (command == COMMAND_ACTIVATE && !once && !creature_is_alive(device)) {
        revive(step, device);
    } else if (command == COMMAND_FIRE && once) {
        device->position = 0;
        revive(step, device);
    } else if (command == COMMAND_FIRE && device->creature.life >= LIFE_PRESENT) {
        const Species *species = creature_species(step->table, device);
        enter(device, LIFE_ATTACKING, steps_in(species->cycles[CYCLE_ATTACK].seconds));
    }
}

static void fly(const Step *step, int element)
{
    const Element *creature = step_element(step, element);
    Device *device = step_device(step, element);
    int steps = step->controls->steps - step->controls->steps_not_due;
    device->position =
        minf(device->position + (float)steps / (float)creature->creature.trip_steps, 1);
    if (device->position >= 1) {
        leave(creature, device);
        report(step, EVENT_MADE, element, NULL, 0);
    }
}

static void end_stage(const Step *step, Device *device)
{
    if (device->creature.life == LIFE_DEAD) {
        revive(step, device);
    } else {
        enter(device, creature_is_alive(device) ? LIFE_PRESENT : LIFE_ABSENT, 0);
    }
}

void creature_tick(const Step *step, int element)
{
    const Element *creature = step_element(step, element);
    Device *device = &step->physics->devices[creature->slot];
    if (device->timer > 0 && step_count_down(step, &device->timer)) {
        end_stage(step, device);
    }
    if (device->speed != 0) {
        float easing = device->engaged ? STRAIN_EASING : GIVING_WAY_EASING;
        device->speed = maxf(device->speed - easing * step_frame_seconds(step), 0);
    }
    if (!device->engaged && creature_is_alive(device) && device->speed == 0 &&
        is_clear(step, element)) {
        device->engaged = device->creature.life >= LIFE_PRESENT;
        if (device->creature.life == LIFE_DUE) {
            enter(device, LIFE_ARRIVING, creature_fade_steps(creature));
        }
    }
    if (creature->creature.once && device->creature.life >= LIFE_ARRIVING) {
        fly(step, element);
    }
}
