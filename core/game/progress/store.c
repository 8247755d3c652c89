/* Keeps the facts in order, so that each is found by bisection. */
#include "game/progress/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A game adds about six facts. */
#define SPARE_FACTS 1024

static int compare(const Fact *a, const Fact *b)
{
    if (a->table != b->table) {
        return a->table < b->table ? -1 : 1;
    }
    if (a->name != b->name) {
        return a->name < b->name ? -1 : 1;
    }
    return (a->part > b->part) - (a->part < b->part);
}

/* The index of the first fact that does not come before this one. */
static int place_of(const ProgressStore *store, Fact fact)
{
    int low = 0;
    for (int high = store->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (compare(&store->facts[middle], &fact) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool resize(ProgressStore *store, int capacity)
{
    capacity = mini(capacity, MAX_FACTS);
    Fact *facts = memory_resize(store->facts, (size_t)capacity * sizeof *facts);
    if (facts) {
        store->facts = facts;
        store->capacity = capacity;
    }
    return facts != NULL;
}

static bool make_room(ProgressStore *store, int most)
{
    int used = store->count + store->gathered;
    return used < most && (used < store->capacity || resize(store, used + used / 2 + SPARE_FACTS));
}

void progress_store_free(ProgressStore *store)
{
    memory_free(store->facts);
    *store = (ProgressStore){0};
}

bool progress_store_reserve(ProgressStore *store)
{
    return store->capacity >= mini(store->count + SPARE_FACTS, MAX_FACTS) ||
           resize(store, store->count + 2 * SPARE_FACTS);
}

static bool is_at(const ProgressStore *store, int at, Fact fact)
{
    return at < store->count && compare(&store->facts[at], &fact) == 0;
}

/* False if the store has no such fact at that index. */
static bool raise_at(ProgressStore *store, int at, Fact fact)
{
    bool present = is_at(store, at, fact);
    if (present && fact.value > store->facts[at].value) {
        store->facts[at].value = fact.value;
        store->revision++;
    }
    return present;
}

void progress_store_raise(ProgressStore *store, Fact fact)
{
    if (fact.value <= 0) {
        return;
    }
    int at = place_of(store, fact);
    if (raise_at(store, at, fact)) {
        return;
    }
    bool is_total = fact_tag(&fact) == FACT_TOTAL || fact_tag(&fact) == FACT_OWN_TOTAL;
    if (!make_room(store, is_total ? MAX_FACTS_WITH_TOTALS : MAX_FACTS)) {
        store->refused = true;
        return;
    }
    memmove(store->facts + at + 1, store->facts + at, (size_t)(store->count - at) * sizeof fact);
    store->facts[at] = fact;
    store->count++;
    store->revision++;
}

bool progress_store_gather(ProgressStore *store, Fact fact)
{
    if (fact.value <= 0 || raise_at(store, place_of(store, fact), fact)) {
        return true;
    }
    if (!make_room(store, MAX_FACTS)) {
        return false;
    }
    store->facts[store->count + store->gathered++] = fact;
    return true;
}

/* Of two for the same thing, the higher comes first. */
static int compare_for_sorting(const void *first, const void *second)
{
    const Fact *a = first;
    const Fact *b = second;
    int order = compare(a, b);
    return order ? order : (a->value < b->value) - (a->value > b->value);
}

void progress_store_sort(ProgressStore *store)
{
    if (store->gathered == 0) {
        return;
    }
    int total = store->count + store->gathered;
    qsort(store->facts, (size_t)total, sizeof *store->facts, compare_for_sorting);
    store->count = 1;
    for (int i = 1; i < total; i++) {
        if (compare(&store->facts[store->count - 1], &store->facts[i]) != 0) {
            store->facts[store->count++] = store->facts[i];
        }
    }
    store->gathered = 0;
    store->revision++;
}

int64_t progress_store_value(const ProgressStore *store, Fact fact)
{
    int at = place_of(store, fact);
    return is_at(store, at, fact) ? store->facts[at].value : 0;
}

bool progress_store_has_table(const ProgressStore *store, uint64_t table)
{
    int at = place_of(store, (Fact){table});
    return at < store->count && store->facts[at].table == table;
}

static Facts find_names(const ProgressStore *store, uint64_t table, uint32_t from, uint32_t to)
{
    int first = place_of(store, (Fact){table, from});
    int count = place_of(store, (Fact){table, to}) - first;
    return (Facts){count > 0 ? &store->facts[first] : NULL, count};
}

Facts progress_store_find(const ProgressStore *store, uint64_t table, FactTag tag, LastingKey key)
{
    return find_names(store, table, fact_name(tag, key), fact_name(tag, key) + 1);
}

Facts progress_store_find_tag(const ProgressStore *store, uint64_t table, FactTag tag)
{
    return find_names(store, table, fact_name(tag, 0), fact_name(tag + 1, 0));
}

int progress_store_next_table(const ProgressStore *store, int index)
{
    uint64_t table = store->facts[index].table;
    return table == UINT64_MAX ? store->count : place_of(store, (Fact){table + 1});
}
