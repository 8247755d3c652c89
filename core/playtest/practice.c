/* Builds a table's ShotBook, by flipping random balls from each bat and trying every plunge. */
#include "playtest/trial.h"

#include "physics/hulls.h"

/* Split among the setups. About thirty of them are then similar to any one flip in play. */
#define FLIPS_PER_BAT 1500
/* In bat lengths a second: about as fast as a ball comes out of an orbit. */
#define FASTEST_FEED 14.0f
/* So that moving targets are met all through their cycle. */
#define FRAMES_BETWEEN_FLIPS 7
#define PULL_FRAMES (4 * FRAMES_PER_SECOND)

/* Half of the balls roll along the bat, and half fall on to it. */
static bool feed_at_random(Machine *machine, const Table *table, const Bat *bat, Random *random)
{
    float along = random_between(random, 0.1f, 1.05f);
    float roll = random_between(random, 0, 1);
    float fall = maxf(0, random_between(random, -1, 1));
    Vec2 velocity = vec_along(vec_scale(bat->axis, roll * roll), bat->face, -fall);
    velocity = vec_scale(velocity, FASTEST_FEED * bat->length);

    const Element *flipper = &table->elements.items[bat->element];
    float taper = along * (flipper->radius - flipper->bat.tip_radius);
    Vec2 contact = vec_along(vec_along(bat->pivot, bat->axis, along * bat->length), bat->face,
                             1.02f * bat->clearance - taper);
    Vec2 at = vec_along(contact, velocity, -1.0f / FRAMES_PER_SECOND);
    Ball *ball = bench_place(&machine->physics, table, at, velocity, bat->layer);
    if (ball && fall == 0 && table->model == MODEL_MODERN) {
        float radius = physics_ball_radius(table);
        ball->spin = (Vec3){-velocity.y / radius, velocity.x / radius, 0};
    }
    return ball && (table_model(table)->loose_contact ||
                    physics_ball_fits(&machine->physics, table, at, bat->layer));
}

static void write_practice_flip(PracticeFlip *practice_flips, int count, PracticeFlip practice_flip)
{
    int to = count;
    for (; to > 0 && practice_flips[to - 1].departure.bearing > practice_flip.departure.bearing;
         to--) {
        practice_flips[to] = practice_flips[to - 1];
    }
    practice_flips[to] = practice_flip;
}

static PracticeFlip result_of(const Trial *trial, const Table *table)
{
    return (PracticeFlip){trial->departure, trial->run, trial->direct ? trial->arrival : NONE,
                          level_at(table, trial->points[trial->point_count - 1])};
}

static void practise_flips(OutlaneStudy *study, ShotBook *book, Bench *benches, int bench_count,
                           Trial *trial)
{
    Random random = random_seeded(1);
    for (int index = 0; index < study->bats.count; index++) {
        const Bat *bat = &study->bats.items[index];
        PracticeFlip *practice_flips = playtest_take(study, FLIPS_PER_BAT, sizeof *practice_flips);
        book->practice_flips[index].items = practice_flips;
        book->bat_levels[index] = bat->level;
        for (int i = 0; practice_flips && i < FLIPS_PER_BAT; i++) {
            Bench *bench = &benches[i % bench_count];
            bench_wait(
                study, bench,
                movers_cycle(study->table, &bench->machine.physics) > 0 ? FRAMES_BETWEEN_FLIPS : 0);
            trial->bench = *bench;
            Bat slid = bat_slid(bat, study->table, &bench->machine.physics);
            if (feed_at_random(&trial->bench.machine, study->table, &slid, &random)) {
                trial_flip(trial, study, bat);
                if (trial->struck) {
                    write_practice_flip(practice_flips, book->practice_flips[index].count++,
                                        result_of(trial, study->table));
                }
            }
            playtest_progress(study, "practising", index * FLIPS_PER_BAT + i + 1,
                              study->bats.count * FLIPS_PER_BAT);
        }
    }
}

static void practise_plunges(OutlaneStudy *study, ShotBook *book, Bench pulling, Trial *trial)
{
    int frame = 0;
    for (int plunge = 0; plunge < BOOK_PLUNGES; plunge++) {
        while (input_readout(&pulling.machine.input).rod < book_pull(plunge) &&
               frame++ < PULL_FRAMES) {
            Events events;
            bench_step(study, &pulling, OUTLANE_B, &events);
        }
        trial->bench = pulling;
        trial_plunge(trial, study);
        book->plunges[plunge] = trial->run;
    }
}

const ShotBook *playtest_book(OutlaneStudy *study)
{
    if (study->book) {
        return study->book;
    }
    ShotBook *book = playtest_take(study, 1, sizeof *book);
    Bench *benches = playtest_take(study, SETUP_COUNT, sizeof *benches);
    Trial *trial = playtest_take(study, 1, sizeof *trial);
    if (!book || !benches || !trial) {
        return NULL;
    }
    int bench_count = 0;
    for (int setup = 0; setup < SETUP_COUNT; setup++) {
        bench_count += bench_prepare(study, (BenchSetup)setup, &benches[bench_count]);
    }
    trial->brief = true;
    practise_flips(study, book, benches, maxi(bench_count, 1), trial);
    book_finish(book, study->table);
    practise_plunges(study, book, benches[0], trial);
    study->book = study->out_of_memory ? NULL : book;
    return study->book;
}
