/* The tables that the engine can open. */
#include <string.h>

#include "base/hash.h"
#include "engine/engine.h"

void catalogue_init(Catalogue *catalogue, const OutlaneFile *built_in, int count)
{
    catalogue->built_in = built_in;
    catalogue->built_in_count = catalogue->count = mini(count, MAX_CATALOGUE - 1);
    catalogue->content = NONE;
}

const Table *catalogue_loaded(const Catalogue *catalogue, int index)
{
    return index == NONE ? NULL : catalogue->tables[index];
}

const char *catalogue_file_name(const Catalogue *catalogue, int index)
{
    return index == catalogue->content ? catalogue->content_name : catalogue->built_in[index].name;
}

const Table *catalogue_table(Catalogue *catalogue, int index)
{
    if (index == NONE) {
        return NULL;
    }
    if (!catalogue->tables[index] && index < catalogue->built_in_count) {
        OutlaneDiagnostics unread;
        OutlaneFile file = catalogue->built_in[index];
        catalogue->tables[index] = table_load(file.bytes, file.size, &unread);
    }
    return catalogue->tables[index];
}

/* The built-in table with the same bytes, or else the place after them. */
static int index_for(const Catalogue *catalogue, OutlaneFile file)
{
    int index = 0;
    for (; index < catalogue->built_in_count; index++) {
        OutlaneFile built_in = catalogue->built_in[index];
        if (built_in.size == file.size && memcmp(built_in.bytes, file.bytes, file.size) == 0) {
            break;
        }
    }
    return index;
}

bool catalogue_open(Catalogue *catalogue, OutlaneFile file)
{
    catalogue_free(catalogue);
    text_copy(catalogue->content_name, sizeof catalogue->content_name,
              file.name ? file.name : "table");
    Table *table = table_load(file.bytes, file.size, &catalogue->diagnostics);
    catalogue->content = table ? index_for(catalogue, file) : NONE;
    catalogue->count = maxi(catalogue->built_in_count, catalogue->content + 1);
    catalogue->content_print = table ? table->fingerprint : hash_bytes(file.bytes, file.size, 0);
    catalogue->content_id = table && !table->anonymous ? table->id_hash : catalogue->content_print;
    if (table) {
        catalogue->tables[catalogue->content] = table;
    }
    return table;
}

void catalogue_free(Catalogue *catalogue)
{
    for (int i = 0; i < MAX_CATALOGUE; i++) {
        table_free(catalogue->tables[i]);
        catalogue->tables[i] = NULL;
    }
}

Opening engine_choose_table(Outlane *outlane, int index, ShellPhase without_table)
{
    int chosen = maxi(outlane->current, 0);
    const Table *table = catalogue_table(&outlane->catalogue, index);
    if (!table && index != NONE) {
        shortage_report(outlane, "that table");
    }
    outlane->current = table ? index : NONE;
    return table ? (Opening){PHASE_ATTRACT, index} : (Opening){without_table, chosen};
}

uint64_t engine_table_key(const Outlane *outlane)
{
    const Table *table = engine_table(outlane);
    return table ? table->id_hash : 0;
}

int engine_list_count(const Outlane *outlane) { return outlane->catalogue.count; }

void engine_fit_list(Outlane *outlane)
{
    ShellState *shell = &outlane->state->shell;
    if (shell->page == PAGE_LIST) {
        shell->choice = (uint16_t)maxi(mini(shell->choice, engine_list_count(outlane) - 1), 0);
    }
}
