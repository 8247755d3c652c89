/* One file owns each id, and is stored under the id's hash, as every table was in release 1.
 *
 * A built-in table owns its id. Any other id goes to the first file on which a game is stored. A
 * later file with that id either is the same table, edited, renamed or in a new version, or is a
 * twin, which is stored under its id and its file's name. docs/library.md lists the cases.
 */
#include "engine/table_key.h"

#include "base/hash.h"
#include "engine/engine.h"
#include "engine/progress_commit.h"
#include "engine/table_file.h"

/* An owner is stored as one number, which holds these fields from the lowest bit up. The progress
   file keeps the higher of two numbers, so the latest owner wins. */
enum { VERSION_BITS = 10, TITLE_BITS = 14, FILE_BITS = 22, LIBRARY_BITS = 1, CHANGES_BITS = 15 };

typedef struct Owner {
    uint32_t version, title, file; /* hashes */
    bool in_library;
    uint32_t changes; /* from 1; 0 if the id has no owner */
} Owner;

static uint32_t low_bits(uint64_t value, int count)
{
    return (uint32_t)(value & ((1ULL << count) - 1));
}

static uint32_t take_bits(uint64_t *from, int count)
{
    uint32_t taken = low_bits(*from, count);
    *from >>= count;
    return taken;
}

static Owner stored_owner(const Outlane *outlane, uint64_t id)
{
    uint64_t packed = (uint64_t)progress_owner(outlane, id);
    Owner owner;
    owner.version = take_bits(&packed, VERSION_BITS);
    owner.title = take_bits(&packed, TITLE_BITS);
    owner.file = take_bits(&packed, FILE_BITS);
    owner.in_library = take_bits(&packed, LIBRARY_BITS);
    owner.changes = take_bits(&packed, CHANGES_BITS);
    return owner;
}

static int64_t pack(Owner owner)
{
    uint64_t packed = (uint64_t)owner.changes << LIBRARY_BITS | owner.in_library;
    packed = (packed << FILE_BITS | owner.file) << TITLE_BITS | owner.title;
    return (int64_t)(packed << VERSION_BITS | owner.version);
}

static uint32_t file_bits(const char *name) { return low_bits(hash_any_case(name, 0), FILE_BITS); }

/* A table with no id, name or path can be known only by how it plays. */
static uint64_t file_hash(const Catalogue *catalogue, int index)
{
    const char *name = catalogue_file_name(catalogue, index);
    bool nameless = index == catalogue->content && catalogue->content_table->anonymous &&
                    text_same(name, NAMELESS_FILE);
    return nameless ? catalogue->content_table->names->play_hash : hash_any_case(name, 0);
}

static bool is_among(OutlaneNames names, uint32_t file)
{
    for (int i = 0; i < names.count; i++) {
        if (file_bits(names.items[i]) == file) {
            return true;
        }
    }
    return false;
}

/* Whether the owner's file is still to be seen, so that another cannot be that file renamed. */
static bool is_present(const Catalogue *catalogue, Owner owner)
{
    return is_among(catalogue->library.files, owner.file) ||
           is_among(catalogue->library.beside_content, owner.file) ||
           (catalogue->content_table && file_bits(catalogue->content_name) == owner.file);
}

static Owner as_owner(const Catalogue *catalogue, int index, const Heading *heading)
{
    uint64_t title = hash_any_case(heading->author, hash_any_case(heading->name, 0));
    return (Owner){low_bits(hash_any_case(heading->version, 0), VERSION_BITS),
                   low_bits(title, TITLE_BITS), low_bits(file_hash(catalogue, index), FILE_BITS),
                   index != catalogue->content || catalogue->library.holds_content};
}

static int built_in_with_id(const Catalogue *catalogue, const Heading *heading)
{
    for (int index = 0; index < catalogue->built_in_count; index++) {
        if (text_same(heading_id(&catalogue->headings[index]), heading_id(heading))) {
            return index;
        }
    }
    return NONE;
}

/* Launchers open the shipped tables as files, which may be from another release or be renamed. In
   the library, a copy is someone's own table unless it has kept both its names. */
static bool is_built_in(const Catalogue *catalogue, int built_in, const Heading *heading, Owner own)
{
    bool same_name = text_same(heading->name, catalogue->headings[built_in].name);
    bool same_file = own.file == file_bits(catalogue->built_in[built_in].name);
    return own.in_library ? same_name && same_file : same_name || same_file;
}

static bool succeeds(const Catalogue *catalogue, Owner own, Owner owner)
{
    bool same_title = own.title == owner.title;
    if (is_present(catalogue, owner)) {
        return same_title && (!own.in_library || own.version != owner.version);
    }
    /* An owner outside the library may well still be there, out of sight. */
    return same_title || owner.in_library == own.in_library;
}

uint64_t table_key(const Outlane *outlane, int index, const Heading *heading)
{
    const Catalogue *catalogue = &outlane->catalogue;
    uint64_t id = hash_any_case(heading_id(heading), 0);
    if (index < catalogue->built_in_count) {
        return id;
    }
    uint64_t twin = hash_bytes("twin", 4, id ^ file_hash(catalogue, index));
    Owner own = as_owner(catalogue, index, heading);
    int built_in = built_in_with_id(catalogue, heading);
    Owner owner = built_in == NONE ? stored_owner(outlane, id) : (Owner){0};
    if (owner.changes > 0 && owner.file == own.file) {
        return id;
    }
    if (progress_knows(outlane, twin)) {
        return twin;
    }
    if (built_in != NONE) {
        return is_built_in(catalogue, built_in, heading, own) ? id : twin;
    }
    bool keeps_id =
        owner.changes == 0 || (!heading_is_anonymous(heading) && succeeds(catalogue, own, owner));
    return keeps_id ? id : twin;
}

bool table_key_prepare(Catalogue *catalogue)
{
    for (int index = 0; index < catalogue->built_in_count && !catalogue->has_headings; index++) {
        if (!table_file_heading(catalogue, index, &catalogue->headings[index])) {
            return false;
        }
    }
    catalogue->has_headings = true;
    return true;
}

void table_key_assign(Outlane *outlane, int index, Table *table)
{
    Heading heading = heading_of(table);
    table->id_hash = table_key(outlane, index, &heading);
    outlane->catalogue.claimant = NULL;
}

void table_key_claim(Outlane *outlane)
{
    Catalogue *catalogue = &outlane->catalogue;
    const Table *table = engine_table(outlane);
    bool is_due = catalogue->claimant != table && outlane->current >= catalogue->built_in_count;
    catalogue->claimant = table;
    if (!is_due || table->id_hash != hash_any_case(table->id, 0)) {
        return;
    }
    Heading heading = heading_of(table);
    Owner owner = stored_owner(outlane, table->id_hash);
    Owner own = as_owner(catalogue, outlane->current, &heading);
    own.changes = owner.changes;
    bool only_shares = owner.changes > 0 && owner.file != own.file && is_present(catalogue, owner);
    if (only_shares || built_in_with_id(catalogue, &heading) != NONE ||
        (owner.changes > 0 && pack(own) == pack(owner))) {
        return;
    }
    own.changes = low_bits(owner.changes + 1, CHANGES_BITS);
    progress_raise_owner(outlane, table->id_hash, pack(own));
}
