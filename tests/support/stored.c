/* Reads a score image with a store of its own, apart from the core's. */
#include "support/stored.h"

#include "game/score_store.h"
#include "support/check.h"
#include "support/tables.h"

ScoreList stored_in_image(const void *image, size_t size, const char *table_path)
{
    static ScoreStore store;
    store = (ScoreStore){0};
    score_store_read(&store, image, size);
    Table *table = table_from_file(table_path);
    ScoreList list = score_store_get(&store, table->id_hash);
    table_free(table);
    return list;
}

ScoreList stored_in_file(const Scratch *save_directory, const char *table_path)
{
    if (!scratch_has(save_directory, SCORE_FILE)) {
        return (ScoreList){0};
    }
    size_t size = 0;
    char *image = file_read(scratch_path(save_directory, SCORE_FILE).text, &size);
    ScoreList list = stored_in_image(image, size, table_path);
    free(image);
    return list;
}
