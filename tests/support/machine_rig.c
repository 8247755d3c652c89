/* A whole machine, played through a pad with real physics. */
#include "support/machine_rig.h"

#include "base/text.h"
#include "physics/trough.h"
#include "support/check.h"
#include "support/tables.h"

MachineRig *machine_rig_on(Table *table, uint32_t seed)
{
    MachineRig *rig = calloc(1, sizeof *rig);
    require(rig);
    rig->table = table;
    machine_init(&rig->machine, table);
    machine_start(&rig->machine, table, seed, &rig->events);
    machine_rig_wait(rig, 0.1f);
    return rig;
}

MachineRig *machine_rig_release_1(const char *name)
{
    char path[200];
    text_format(path, sizeof path, "tests/fixtures/release-1/%s.pinball", name);
    return machine_rig_on(table_from_file(path), 1);
}

MachineRig *machine_rig(const char *elements, const char *rules)
{
    char text[4000];
    text_format(text, sizeof text,
                "{`format`: 1, `model`: `modern`, `elements`: [{`type`: `cabinet`}, "
                "{`type`: `lower_playfield`}%s], `rules`: %s}",
                elements, rules);
    return machine_rig_on(table_from_text(text), 1);
}

void machine_rig_free(MachineRig *rig)
{
    table_free(rig->table);
    free(rig);
}

void machine_rig_step(MachineRig *rig)
{
    OutlanePlayOptions options = outlane_default_options().play;
    rig->events.count = 0;
    machine_step(&rig->machine, rig->table, &options, rig->pad, (OutlaneSensor){0}, MOTION_ALL,
                 &rig->events);
    for (int i = 0; i < rig->events.count; i++) {
        rig->seen[rig->events.items[i].type]++;
    }
}

void machine_rig_wait(MachineRig *rig, float seconds)
{
    for (int frame = roundi(seconds * FRAMES_PER_SECOND); frame > 0; frame--) {
        machine_rig_step(rig);
    }
}

float machine_rig_await(MachineRig *rig, EventType type, float most)
{
    int frames = 0;
    for (int before = rig->seen[type]; rig->seen[type] == before; frames++) {
        if ((float)frames > most * FRAMES_PER_SECOND) {
            check_fail("event %d did not come within %g s", (int)type, (double)most);
        }
        machine_rig_step(rig);
    }
    return (float)frames / FRAMES_PER_SECOND;
}

void machine_rig_plunge(MachineRig *rig, int frames)
{
    rig->pad.buttons |= OUTLANE_B;
    machine_rig_wait(rig, (float)frames / FRAMES_PER_SECOND);
    rig->pad.buttons &= (uint16_t)~OUTLANE_B;
    machine_rig_await(rig, EVENT_LAUNCH, 1);
}

Ball *machine_rig_place(MachineRig *rig, Vec2 at, Vec2 velocity)
{
    PhysicsState *physics = &rig->machine.physics;
    for (int slot = 0; slot < MAX_BALLS; slot++) {
        if (physics_ball_at_plunger(physics, rig->table, slot)) {
            trough_take(&physics->balls[slot]);
        }
    }
    int slot = physics_place(physics, rig->table, at, velocity, NONE);
    require(slot != NONE);
    return &physics->balls[slot];
}

void machine_rig_tilt(MachineRig *rig)
{
    uint16_t held = rig->pad.buttons;
    for (int frame = 0; !rig->machine.game.tilted; frame++) {
        require(frame < 10 * FRAMES_PER_SECOND);
        uint16_t nudge = frame / 20 % 2 ? OUTLANE_LEFT : OUTLANE_RIGHT;
        rig->pad.buttons = frame % 20 == 0 ? held | nudge : held;
        machine_rig_step(rig);
    }
    rig->pad.buttons = held;
}

int64_t machine_rig_value(const MachineRig *rig, const char *name)
{
    int64_t value;
    require(game_read(&rig->machine.game, rig->table, &rig->machine.physics, name, &value));
    return value;
}

Device *machine_rig_device(MachineRig *rig, const char *name)
{
    int slot = rig->table->elements.items[table_element(rig->table, name)].slot;
    return &rig->machine.physics.devices[slot];
}
