/* Plays the lasting table, and reads its progress file as another program would. */
#include "support/progress_rig.h"

#include <string.h>

#include "game/progress/ledger.h"
#include "support/check.h"
#include "support/tables.h"

Scratch progress_card;

int progress_rig_remove(void **fixture)
{
    (void)fixture;
    frontend_close();
    scratch_remove(&progress_card);
    return 0;
}

void progress_rig_begin_with(const FileCopy *file)
{
    progress_rig_remove(NULL);
    progress_card = scratch_create();
    if (file) {
        scratch_write(&progress_card, PROGRESS_FILE, file->bytes, file->size);
    }
    frontend_init();
    frontend.output = 0;
    frontend.save_directory = progress_card.path;
    frontend_load_file(LASTING_TABLE);
}

void progress_rig_begin(void) { progress_rig_begin_with(NULL); }

void progress_rig_restart(const char *from, const char *to)
{
    char edited[4096];
    size_t size = 0;
    char *text = file_read(LASTING_TABLE, &size);
    char *old = with_quotes(from ? from : "");
    const char *at = strstr(text, old);
    require(at);
    text_format(edited, sizeof edited, "%.*s%s%s", (int)(at - text), text, from ? to : "",
                at + strlen(old));
    free(old);
    free(text);
    frontend_load_text(edited);
}

void progress_rig_launch(void)
{
    frontend_hold(OUTLANE_A, 1);
    for (int frame = 0; frontend_status().score < 1000; frame++) {
        require(frame < SECONDS(5));
        frontend_run(1);
    }
}

void progress_rig_sign(void)
{
    frontend_run(SECONDS(1) + 2);
    if (frontend_status().phase == STATUS_INITIALS) {
        frontend_tap(OUTLANE_START);
    }
    frontend_run(SECONDS(2));
}

uint64_t progress_rig_play(void)
{
    frontend_start_game();
    uint64_t score = frontend_finish_game();
    progress_rig_sign();
    return score;
}

FileCopy progress_rig_file(void)
{
    FileCopy copy = {0};
    if (scratch_has(&progress_card, PROGRESS_FILE)) {
        char *bytes = file_read(scratch_path(&progress_card, PROGRESS_FILE).text, &copy.size);
        require(copy.size <= sizeof copy.bytes);
        memcpy(copy.bytes, bytes, copy.size);
        free(bytes);
    }
    return copy;
}

TableProgress progress_rig_stored(void)
{
    FileCopy file = progress_rig_file();
    ProgressStore store = {0};
    TableProgress stored;
    Table *table = table_from_file(LASTING_TABLE);
    assert_int_equal(progress_file_read(&store, file.bytes, file.size),
                     file.size ? OUTLANE_SCORES_READ : OUTLANE_SCORES_BLANK);
    ledger_read(&store, table, &stored);
    stored.standing = ledger_standing(&store, table->id_hash);
    table_free(table);
    progress_store_free(&store);
    return stored;
}

void progress_rig_check_games(int games)
{
    TableProgress stored = progress_rig_stored();
    assert_int_equal(stored.statistics[STATISTIC_GAMES].value, games);
    assert_int_equal(stored.statistics[STATISTIC_BALLS].value, games);
    assert_int_equal(stored.records[RECORD_VISITS].value, games);
    assert_int_equal(stored.goals & (GOAL_PLUNGE | GOAL_DRAIN),
                     games ? GOAL_PLUNGE | GOAL_DRAIN : 0);
}
