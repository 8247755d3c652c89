/* Runs a session: tables, input, picture and sound. */
#include "glue/session.h"

#include <stdlib.h>

#include "glue/glue.h"

extern const OutlaneFile embedded_tables[];
extern const int embedded_tables_count;

EXPORT(int, tables_count, void) { return embedded_tables_count; }
EXPORT(const char *, tables_name, int index) { return embedded_tables[index].name; }
EXPORT(const void *, tables_bytes, int index) { return embedded_tables[index].bytes; }
EXPORT(size_t, tables_size, int index) { return embedded_tables[index].size; }

EXPORT(Session *, session_create, void)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        return NULL;
    }
    session->options = outlane_default_options();
    session->outlane = outlane_create(embedded_tables, embedded_tables_count, &session->options);
    if (!session->outlane) {
        free(session);
        return NULL;
    }
    return session;
}

EXPORT(void, session_destroy, Session *session)
{
    outlane_destroy(session->outlane);
    frame_free(&session->frame);
    free(session);
}

/* Replies with the diagnostics. */
EXPORT(const char *, session_open, Session *session, const char *name, void *bytes, size_t size)
{
    outlane_open(session->outlane, (OutlaneFile){name, bytes, size});
    return glue_reply(glue_diagnostics(outlane_diagnostics(session->outlane)));
}

EXPORT(void, session_add_pad, Session *session, int port, uint16_t buttons, int16_t left_x,
       int16_t left_y, int16_t right_x, int16_t right_y, int16_t left_trigger,
       int16_t right_trigger)
{
    if (port < OUTLANE_MAX_PLAYERS) {
        session->samples.pads[port] =
            (OutlanePad){buttons, left_x, left_y, right_x, right_y, {left_trigger, right_trigger}};
    }
}

EXPORT(void, session_add_touch, Session *session, int16_t x, int16_t y)
{
    OutlaneSamples *samples = &session->samples;
    if (samples->touch_count < OUTLANE_MAX_TOUCHES) {
        samples->touches[samples->touch_count++] = (OutlaneTouch){x, y};
    }
}

EXPORT(void, session_add_motion, Session *session, float x, float y, float z)
{
    session->samples.sensor = (OutlaneSensor){true, x, y, z};
}

EXPORT(void, session_step, Session *session, uint16_t keys)
{
    session->samples.keys = keys;
    outlane_step(session->outlane, &session->samples);
    session->samples = (OutlaneSamples){0};
}

/* Returns the number of areas that changed. */
EXPORT(int, session_draw, Session *session)
{
    OutlanePicture picture = outlane_draw(session->outlane);
    frame_update(&session->frame,
                 picture.pixels ? picture : outlane_draw_shortage(session->outlane));
    return session->frame.change_count;
}

EXPORT(int, session_width, const Session *session) { return session->frame.width; }
EXPORT(int, session_height, const Session *session) { return session->frame.height; }
EXPORT(const void *, session_pixels, const Session *session) { return session->frame.rgba; }
EXPORT(const void *, session_changes, const Session *session) { return session->frame.changes; }

/* Returns the number of stereo samples. */
EXPORT(int, session_mix, Session *session)
{
    return outlane_mix(session->outlane, session->stereo);
}

EXPORT(const void *, session_stereo, const Session *session) { return session->stereo; }

EXPORT(int, session_rumble, const Session *session, int motor)
{
    uint16_t levels[2];
    outlane_rumble(session->outlane, levels);
    return levels[motor != 0];
}

EXPORT(int, session_rumble_port, const Session *session)
{
    return session->options.play.own_ports ? outlane_player(session->outlane) : 0;
}

EXPORT(const void *, session_status, Session *session)
{
    outlane_status(session->outlane, session->status);
    return session->status;
}

EXPORT(const char *, session_next_notice, Session *session)
{
    return outlane_next_notice(session->outlane);
}

EXPORT(uint64_t, session_hash, const Session *session)
{
    return outlane_state_hash(session->outlane);
}
