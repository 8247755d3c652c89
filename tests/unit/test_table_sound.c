/* The sound of every shipped table, and of one with none of its own. tests/soak listens longer. */
#include "support/check.h"
#include "support/listening.h"
#include "support/loudness.h"
#include "support/tables.h"

#define GAME_SECONDS 25
#define TUNE_SECONDS 6
#define MOTIF_NOTES 8

TEST(a_table_without_a_sound_section_is_well_balanced)
{
    SoundRig *rig = sound_rig_with_sound("{}");
    loudness_check(rig->table, loudness_measure(rig->table, GAME_SECONDS, TUNE_SECONDS));
    sound_rig_close(rig);
}

TEST(every_shipped_table_is_well_balanced)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        Table *table = table_from_shipped(i);
        loudness_check(table, loudness_measure(table, GAME_SECONDS, TUNE_SECONDS));
        table_free(table);
    }
}

static bool same_motif(const Note *a, const Note *b)
{
    for (int i = 1; i < MOTIF_NOTES; i++) {
        if (a[i].key - a[0].key != b[i].key - b[0].key) {
            return false;
        }
    }
    return true;
}

/* The share of a tune's first part that is found, in any key or tempo, in another's. */
static double borrowed_share(const Piece *tune, const Piece *from)
{
    const Part *melody = &tune->parts.items[0];
    const Part *source = &from->parts.items[0];
    int motifs = melody->notes.count - MOTIF_NOTES + 1;
    int borrowed = 0;
    require(motifs > 0);
    for (int i = 0; i < motifs; i++) {
        bool found = false;
        for (int j = 0; !found && j + MOTIF_NOTES <= source->notes.count; j++) {
            found = same_motif(melody->notes.items + i, source->notes.items + j);
        }
        borrowed += found;
    }
    return (double)borrowed / motifs;
}

static const Piece *main_tune(const SoundRig *rig)
{
    return &rig->table->sound->tunes.items[sound_rig_tune(rig, "main")];
}

TEST(each_tune_of_a_table_has_its_own_melody)
{
    for (int i = 0; i < embedded_tables_count; i++) {
        if (!shipped_table_has_music(i)) {
            continue;
        }
        Table *table = table_from_shipped(i);
        const Piece *tunes = table->sound->tunes.items;
        assert_between(table->sound->tunes.count, 2, MAX_TUNES);
        for (int a = 0; a < table->sound->tunes.count; a++) {
            for (int b = 0; b < table->sound->tunes.count; b++) {
                assert_between(borrowed_share(&tunes[a], &tunes[b]), a == b, a == b ? 1 : 0.5);
            }
        }
        table_free(table);
    }
}

TEST(no_main_tune_is_the_built_in_one_or_a_short_loop_played_over)
{
    SoundRig *plain = sound_rig_with_sound("{}");
    for (int i = 0; i < embedded_tables_count; i++) {
        if (!shipped_table_has_music(i)) {
            continue;
        }
        Table *table = table_from_shipped(i);
        SoundRig *rig = sound_rig_open(table);
        const Part *melody = &main_tune(rig)->parts.items[0];
        assert_between(borrowed_share(main_tune(rig), main_tune(plain)), 0, 0.1);
        for (int period = 1; 2 * period <= melody->notes.count; period++) {
            bool repeats = true;
            for (int n = period; repeats && n < melody->notes.count; n++) {
                repeats = melody->notes.items[n].key == melody->notes.items[n - period].key;
            }
            assert_false(repeats);
        }
        sound_rig_close(rig);
        table_free(table);
    }
    sound_rig_close(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_without_a_sound_section_is_well_balanced),
        cmocka_unit_test(every_shipped_table_is_well_balanced),
        cmocka_unit_test(each_tune_of_a_table_has_its_own_melody),
        cmocka_unit_test(no_main_tune_is_the_built_in_one_or_a_short_loop_played_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
