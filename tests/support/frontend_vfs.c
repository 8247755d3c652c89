/* The test frontend's VFS. It opens only paths under FRONTEND_VFS_ROOT, which nothing else can. */
#define _POSIX_C_SOURCE 200809L

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "support/check.h"
#include "support/frontend.h"
#include "support/scratch.h"

/* As from a network share, a read may return less than was asked for. */
#define LONGEST_READ 5000

struct retro_vfs_dir_handle {
    DIR *entries;
    const struct dirent *entry;
};

static ScratchPath real(const char *path)
{
    size_t root = strlen(FRONTEND_VFS_ROOT);
    require(strncmp(path, FRONTEND_VFS_ROOT, root) == 0);
    ScratchPath found;
    text_format(found.text, sizeof found.text, "%s%s", frontend.vfs.folder, path + root);
    return found;
}

static struct retro_vfs_file_handle *open_file(const char *path, unsigned mode, unsigned hints)
{
    (void)hints;
    return (void *)fopen(real(path).text, mode == RETRO_VFS_FILE_ACCESS_READ ? "rb" : "wb");
}

static int close_file(struct retro_vfs_file_handle *file) { return fclose((void *)file); }
static int flush_file(struct retro_vfs_file_handle *file) { return fflush((void *)file); }
static int remove_file(const char *path) { return remove(real(path).text); }

static int64_t size_of(struct retro_vfs_file_handle *file)
{
    struct stat facts;
    return fstat(fileno((void *)file), &facts) == 0 ? facts.st_size : -1;
}

static int64_t seek_file(struct retro_vfs_file_handle *file, int64_t offset, int from)
{
    require(from == RETRO_VFS_SEEK_POSITION_START);
    return fseek((void *)file, (long)offset, SEEK_SET);
}

static int64_t read_file(struct retro_vfs_file_handle *file, void *bytes, uint64_t most)
{
    size_t length = most < LONGEST_READ ? most : LONGEST_READ;
    return frontend.vfs.reads_fail ? 0 : (int64_t)fread(bytes, 1, length, (void *)file);
}

static int64_t write_file(struct retro_vfs_file_handle *file, const void *bytes, uint64_t size)
{
    return (int64_t)fwrite(bytes, 1, size, (void *)file);
}

static int stat_file(const char *path, int32_t *size)
{
    *size = 0;
    return access(real(path).text, F_OK) == 0 ? RETRO_VFS_STAT_IS_VALID : 0;
}

static int rename_file(const char *from, const char *to)
{
    if (frontend.vfs.never_replaces && access(real(to).text, F_OK) == 0) {
        return -1;
    }
    return rename(real(from).text, real(to).text);
}

static struct retro_vfs_dir_handle *open_folder(const char *path, bool hidden)
{
    (void)hidden;
    DIR *entries = opendir(real(path).text);
    if (!entries) {
        return NULL;
    }
    struct retro_vfs_dir_handle *folder = calloc(1, sizeof *folder);
    require(folder);
    folder->entries = entries;
    return folder;
}

static bool next_entry(struct retro_vfs_dir_handle *folder)
{
    folder->entry = readdir(folder->entries);
    return folder->entry;
}

static const char *entry_name(struct retro_vfs_dir_handle *folder) { return folder->entry->d_name; }
static int close_folder(struct retro_vfs_dir_handle *folder)
{
    int error = closedir(folder->entries);
    free(folder);
    return error;
}

bool frontend_offer_vfs(struct retro_vfs_interface_info *info)
{
    static struct retro_vfs_interface vfs = {.open = open_file,
                                             .close = close_file,
                                             .size = size_of,
                                             .seek = seek_file,
                                             .read = read_file,
                                             .write = write_file,
                                             .flush = flush_file,
                                             .remove = remove_file,
                                             .rename = rename_file,
                                             .stat = stat_file,
                                             .opendir = open_folder,
                                             .readdir = next_entry,
                                             .dirent_get_name = entry_name,
                                             .closedir = close_folder};
    info->iface = &vfs;
    return frontend.vfs.folder && info->required_interface_version <= 3;
}
