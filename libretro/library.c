/* Lists the library's folder and those inside it, and reads its files for the engine. */
#include "library.h"

#include <stdlib.h>
#include <string.h>

#include "host.h"

#define FOLDER "outlane/tables"
/* Of folders inside folders. It also ends a loop of links. */
#define MOST_DEPTH 3

/* One folder that is being listed. */
typedef struct Walk {
    NameList *found;
    const char *root;
    const char *within; /* the way from the root, which is empty or ends in a slash */
    int depth_left;
} Walk;

static void add_name(NameList *list, const char *name)
{
    if (list->count == list->capacity && list->count < OUTLANE_MAX_LIBRARY) {
        int capacity = list->count + list->count / 2 + 16;
        char **items = realloc((void *)list->items, (size_t)capacity * sizeof *items);
        list->items = items ? items : list->items;
        list->capacity = items ? capacity : list->capacity;
    }
    size_t size = strlen(name) + 1;
    char *copy =
        list->count < list->capacity && list->count < OUTLANE_MAX_LIBRARY ? malloc(size) : NULL;
    if (copy) {
        list->items[list->count++] = memcpy(copy, name, size);
    }
    list->incomplete |= !copy;
}

static void free_names(NameList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free((void *)list->items);
    *list = (NameList){0};
}

static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && text_same(dot, extension);
}

/* Names that begin with a dot include the "._" files that macOS leaves on a card. */
static void visit(const char *name, const void *context)
{
    const Walk *walk = context;
    char relative[PATH_SIZE];
    if (*name == '.' || *name == '\0') {
        return;
    }
    text_format(relative, sizeof relative, "%s%s", walk->within, name);
    if (has_extension(name, ".pinball")) {
        add_name(walk->found, relative);
    } else if (walk->depth_left > 0) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", walk->root, relative);
        text_append(relative, sizeof relative, "/");
        files_list(path, visit, &(Walk){walk->found, walk->root, relative, walk->depth_left - 1});
    }
}

/* In the alphabet's order, whatever the case or the host's locale. */
static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    size_t at = 0;
    while (a[at] && text_lower(a[at]) == text_lower(b[at])) {
        at++;
    }
    int order = (unsigned char)text_lower(a[at]) - (unsigned char)text_lower(b[at]);
    return order != 0 ? order : strcmp(a, b);
}

static NameList list_tables(const char *folder, int depth)
{
    NameList found = {0};
    if (*folder) {
        files_list(folder, visit, &(Walk){&found, folder, "", depth});
    }
    if (found.count > 1) {
        qsort((void *)found.items, (size_t)found.count, sizeof *found.items, compare_names);
    }
    return found;
}

static void use_forward_slashes(char *path)
{
    for (char *slash = path; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
}

static void find_folder(char folder[PATH_SIZE])
{
    const char *system = NULL;
    folder[0] = '\0';
    if (host_call(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, (void *)&system) && system && *system) {
        bool has_slash = strchr("/\\", system[strlen(system) - 1]);
        text_format(folder, PATH_SIZE, "%s%s" FOLDER, system, has_slash ? "" : "/");
    }
}

/* The content has its own place in the list, so it is taken out of the library's. */
static bool take_out_content(NameList *files, const char *folder, Content *content)
{
    char path[PATH_SIZE];
    char root[PATH_SIZE];
    text_copy(path, sizeof path, content->path);
    text_format(root, sizeof root, "%s/", folder);
    use_forward_slashes(path);
    use_forward_slashes(root);
    size_t length = strlen(root);
    for (int i = 0; i < files->count && strncmp(path, root, length) == 0; i++) {
        if (strcmp(files->items[i], path + length) == 0) {
            text_copy(content->name, sizeof content->name, files->items[i]);
            free(files->items[i]);
            memmove((void *)&files->items[i], (void *)&files->items[i + 1],
                    (size_t)(--files->count - i) * sizeof *files->items);
            return true;
        }
    }
    return false;
}

static NameList list_beside(const Content *content)
{
    char folder[PATH_SIZE];
    text_copy(folder, sizeof folder, content->path);
    size_t length = strlen(folder);
    while (length > 0 && !strchr("/\\", folder[length - 1])) {
        length--;
    }
    folder[length] = '\0';
    return list_tables(length == 0 && *content->path ? "." : folder, 0);
}

static bool same_names(const NameList *a, const NameList *b)
{
    bool same = a->count == b->count;
    for (int i = 0; i < a->count && same; i++) {
        same = strcmp(a->items[i], b->items[i]) == 0;
    }
    return same;
}

static bool read_file(void *context, const char *name, size_t offset, void *bytes, size_t most,
                      size_t *size)
{
    const Library *library = context;
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", library->folder, name);
    return files_read_at(path, offset, bytes, most, size) == 0;
}

static OutlaneNames names_of(const NameList *list)
{
    return (OutlaneNames){(const char *const *)list->items, list->count};
}

void library_scan(Library *library, Content *content, Outlane *outlane)
{
    find_folder(library->folder);
    NameList files = list_tables(library->folder, MOST_DEPTH);
    bool holds_content = take_out_content(&files, library->folder, content);
    NameList beside = holds_content ? (NameList){0} : list_beside(content);
    if (!library->scanned || !same_names(&files, &library->files) ||
        !same_names(&beside, &library->beside_content)) {
        outlane_set_library(outlane, &(OutlaneLibrary){names_of(&files), read_file, library,
                                                       holds_content, names_of(&beside)});
        if (files.incomplete) {
            host_tell("There is room for only %d of the tables in %s.", files.count,
                      library->folder);
        }
        library_free(library);
        library->files = files;
        library->beside_content = beside;
        library->scanned = true;
        return;
    }
    free_names(&files);
    free_names(&beside);
}

void library_free(Library *library)
{
    free_names(&library->files);
    free_names(&library->beside_content);
    library->scanned = false;
}
