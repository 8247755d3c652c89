/* The bytes of the core's own files. Each writer returns the file's size, and writes the file only
 * if it has that much room. */
#include <string.h>

#include "base/bytes.h"
#include "glue/glue.h"
#include "glue/session.h"

EXPORT(void, session_settle, Session *session) { outlane_settle_scores(session->outlane); }

EXPORT(int, scores_read, Session *session, const void *file, size_t size)
{
    return outlane_read_scores(session->outlane, file, size);
}

EXPORT(size_t, scores_write, const Session *session, void *file, size_t room)
{
    static uint8_t image[OUTLANE_SCORES_SIZE];
    outlane_write_scores(session->outlane, image);
    size_t size = OUTLANE_SCORE_PAGE_SIZE;
    while (size < sizeof image && !bytes_all(image + size, OUTLANE_SCORE_PAGE_SIZE, 0)) {
        size += OUTLANE_SCORE_PAGE_SIZE;
    }
    if (size <= room) {
        memcpy(file, image, size);
    }
    return size;
}

EXPORT(uint32_t, scores_revision, const Session *session)
{
    return outlane_scores_revision(session->outlane);
}

EXPORT(int, progress_read, Session *session, const void *file, size_t size)
{
    return outlane_read_progress(session->outlane, file, size);
}

EXPORT(size_t, progress_write, const Session *session, void *file, size_t room)
{
    return outlane_write_progress(session->outlane, file, room);
}

EXPORT(uint32_t, progress_revision, const Session *session)
{
    return outlane_progress_revision(session->outlane);
}
