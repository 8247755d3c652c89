/* Chooses a creature's animation, and the point in it, from its device and the clock. */
#include "stage/effects/creature_pose.h"

#define FLASH_STEPS 200.0f
#define LAST_SHARE 0.999f

static float share_of(const Species *species, CycleKind cycle, uint32_t steps)
{
    return (float)steps / (float)steps_in(species->cycles[cycle].seconds);
}

CreaturePose creature_pose(const Table *table, const Element *creature, const PhysicsState *physics)
{
    const Device *device = &physics->devices[creature->slot];
    const Species *species = creature_species(table, device);
    Life life = (Life)device->creature.life;
    uint32_t since_hit = device->struck_at ? physics->clock - device->struck_at : UINT32_MAX;
    if (life == LIFE_ABSENT || life == LIFE_DUE ||
        (life == LIFE_DEAD && share_of(species, CYCLE_DEATH, since_hit) >= 1)) {
        return (CreaturePose){NULL};
    }
    /* Each is out of step with its neighbours. The dead stop moving their legs. */
    uint32_t time = (life == LIFE_DEAD ? device->struck_at : physics->clock) +
                    (random_scramble((uint32_t)creature->slot) >> 16);
    float walked =
        share_of(species, CYCLE_WALK, time % steps_in(species->cycles[CYCLE_WALK].seconds));
    float fade_left = minf((float)device->timer / (float)creature_fade_steps(creature), 1);
    CreaturePose pose = {species,
                         creature_spot(creature, physics),
                         CYCLE_WALK,
                         .share = walked,
                         .walk_share = walked,
                         .presence = life == LIFE_ARRIVING  ? 1 - fade_left
                                     : life == LIFE_LEAVING ? fade_left
                                                            : 1,
                         .flash = maxf(1 - (float)since_hit / FLASH_STEPS, 0),
                         .yielding = life >= LIFE_PRESENT && !device->engaged};
    if (life == LIFE_DEAD || share_of(species, CYCLE_HURT, since_hit) < 1) {
        pose.cycle = life == LIFE_DEAD ? CYCLE_DEATH : CYCLE_HURT;
        pose.share = share_of(species, pose.cycle, since_hit);
    }
    /* An attack is a warning to the player, so a hit does not hide it. */
    if (life == LIFE_ATTACKING) {
        pose.cycle = CYCLE_ATTACK;
        pose.share = 1 - share_of(species, CYCLE_ATTACK, device->timer);
    }
    pose.share = clampf(pose.share, 0, LAST_SHARE);
    return pose;
}
