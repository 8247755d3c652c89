/* Starting, launching and flipping by a key. */
#include "steps.h"

#include "base/text.h"
#include "support/tables.h"

Session sessions[2];

ScratchPath first_table(void)
{
    ScratchPath path;
    text_format(path.text, sizeof path.text, "tables/%s", embedded_tables[0].name);
    return path;
}

void start_game(Session *session, const char *key)
{
    session_focus(session);
    AWAIT(session, session->status.phase == STATUS_ATTRACT);
    session_tap(session, key);
    AWAIT(session, session->status.phase == STATUS_PLAYING && session->status.waiting);
}

void launch_and_score(Session *session, const char *key)
{
    session_tap(session, key);
    AWAIT(session, session->status.score > 0);
}

void check_flipper(Session *session, const char *key, bool left)
{
    session_key(session, key, true);
    AWAIT(session, session->status.left_flipper == left && session->status.right_flipper == !left);
    session_key(session, key, false);
    AWAIT(session, !session->status.left_flipper && !session->status.right_flipper);
}
