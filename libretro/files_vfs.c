/* Files through the frontend's VFS, which also opens paths such as saf:// and smb://. */
#include <errno.h>

#include "file_system.h"
#include "host.h"

/* The first with stat, without which an unreadable score file would look like a missing one. */
#define VFS_VERSION 3

static const struct retro_vfs_interface *vfs;

static bool exists(const char *path)
{
    int32_t size = 0;
    return vfs->stat(path, &size) & RETRO_VFS_STAT_IS_VALID;
}

static int read_file(const char *path, size_t offset, void *bytes, size_t most, size_t *size)
{
    struct retro_vfs_file_handle *file =
        vfs->open(path, RETRO_VFS_FILE_ACCESS_READ, RETRO_VFS_FILE_ACCESS_HINT_NONE);
    if (!file) {
        return exists(path) ? EACCES : ENOENT;
    }
    int64_t length = vfs->size(file) - (int64_t)offset;
    bool placed =
        offset == 0 || vfs->seek(file, (int64_t)offset, RETRO_VFS_SEEK_POSITION_START) >= 0;
    int64_t got = placed ? 1 : -1;
    size_t total = 0;
    while (placed && total < most &&
           (got = vfs->read(file, (char *)bytes + total, most - total)) > 0) {
        total += (size_t)got;
    }
    vfs->close(file);
    *size = total;
    /* RetroArch reports a failed read as the end of the file. */
    return got < 0 || (total < most && (int64_t)total < length) ? EIO : 0;
}

static int write_file(const char *path, const void *bytes, size_t size)
{
    struct retro_vfs_file_handle *file =
        vfs->open(path, RETRO_VFS_FILE_ACCESS_WRITE, RETRO_VFS_FILE_ACCESS_HINT_NONE);
    if (!file) {
        return EACCES;
    }
    bool written = vfs->write(file, bytes, size) == (int64_t)size && vfs->flush(file) == 0;
    bool closed = vfs->close(file) == 0;
    /* The VFS's flush only empties its buffer, which would not outlast a flat battery. */
    return written && closed ? native_files_sync(path) : EIO;
}

/* On Windows, RetroArch's rename does not replace a file. */
static int rename_file(const char *from, const char *to)
{
    if (vfs->rename(from, to) == 0) {
        return 0;
    }
    return exists(to) ? EEXIST : EIO;
}

static void remove_file(const char *path) { vfs->remove(path); }

static void list_folder(const char *folder, FileVisitor *visit, const void *context)
{
    struct retro_vfs_dir_handle *entries = vfs->opendir(folder, false);
    if (!entries) {
        return;
    }
    while (vfs->readdir(entries)) {
        const char *name = vfs->dirent_get_name(entries);
        visit(name ? name : "", context);
    }
    vfs->closedir(entries);
}

const FileSystem *frontend_files(void)
{
    static const FileSystem files = {read_file, write_file, rename_file, remove_file, list_folder};
    struct retro_vfs_interface_info info = {VFS_VERSION, NULL};
    vfs = host_call(RETRO_ENVIRONMENT_GET_VFS_INTERFACE, &info) ? info.iface : NULL;
    return vfs ? &files : NULL;
}
