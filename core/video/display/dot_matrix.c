/* Each dot is one of a few baked cells, chosen by its own level and by its neighbours'. */
#include "video/display/dot_matrix.h"

#include <string.h>

#include "video/display/display.h"

/* Loops over this many dots, a fixed number, are ones that compilers turn into SIMD. */
#define RUN 16

/* How much of one pixel of a cell the lamp covers. */
static float lamp_cover(int pitch, int x, int y)
{
    if (pitch <= 3) {
        const float between = pitch == 2 ? 0.68f : 0.4f;
        return (x == pitch - 1 && x > 0 ? between : 1) * (y == pitch - 1 && y > 0 ? between : 1);
    }
    float middle = (float)(pitch - 1) / 2;
    float distance = vec_length(vec((float)x - middle, (float)y - middle));
    return clampf(0.42f * (float)pitch - distance + 0.5f, 0, 1);
}

static void bake_cells(DotMatrix *matrix, Colour glow)
{
    const float unlit = matrix->pitch > 1 ? 20 : 8;
    for (int cell = 0; cell < DOT_LEVELS * DOT_HALOS; cell++) {
        int level = cell / DOT_HALOS;
        float lamp = lerpf(unlit, matrix->pitch > 1 ? 255 : 235, (float)level / (DOT_LEVELS - 1));
        float halo = 14.0f * (float)(cell % DOT_HALOS);
        for (int y = 0; y < matrix->pitch; y++) {
            for (int x = 0; x < matrix->pitch; x++) {
                float light =
                    lerpf(halo, maxf(lamp, halo + unlit), lamp_cover(matrix->pitch, x, y));
                matrix->cells[y][cell][x] = colour_565(display_light(glow, roundi(light)));
            }
        }
    }
}

void dot_matrix_prepare(DotMatrix *matrix, Colour glow, int width, int height)
{
    matrix->pitch = clampi(mini(width / STAGE_SAFE_WIDTH, height / STAGE_HEIGHT), 1, MAX_DOT_PITCH);
    matrix->columns = clampi(width / matrix->pitch, 2, MAX_DOT_COLUMNS) & ~1;
    matrix->glass = display_light(glow, 0);
    bake_cells(matrix, glow);
}

/* The pitch is a constant at each call, so that the copies become single moves. */
static inline void show_row(const DotMatrix *matrix, const uint8_t *cells, uint16_t *out,
                            int out_pitch, int pitch)
{
    for (int line = 0; line < pitch; line++, out += out_pitch) {
        const uint16_t(*pixels)[MAX_DOT_PITCH] = matrix->cells[line];
        for (int x = 0, columns = matrix->columns; x < columns; x += 2) {
            memcpy(out + x * pitch, pixels[cells[x]], pitch * sizeof *out);
            memcpy(out + (x + 1) * pitch, pixels[cells[x + 1]], pitch * sizeof *out);
        }
    }
}

/* Each dot's cell: by its own level, and the halo that its neighbours give it. */
static void choose_cells(const DotMatrix *matrix, int y, uint8_t *restrict cells)
{
    const uint8_t(*rows)[MAX_DOT_COLUMNS + 2] = &matrix->picture.dots[y];
    for (int first = 0; first < matrix->columns; first += RUN) {
        const uint8_t *above = &rows[0][first + 1];
        const uint8_t *row = &rows[1][first + 1];
        const uint8_t *below = &rows[2][first + 1];
        for (int x = 0; x < RUN; x++) {
            uint8_t around =
                (uint8_t)(row[x - 1] / 4 + row[x + 1] / 4 + above[x] / 4 + below[x] / 4);
            cells[first + x] =
                (uint8_t)(row[x] / (256 / DOT_LEVELS) * DOT_HALOS + around / (256 / DOT_HALOS));
        }
    }
}

void dot_matrix_show(DotMatrix *matrix, Surface window)
{
    int pitch = matrix->pitch;
    Rect area = rect_centred(surface_rect(window), matrix->columns * pitch, STAGE_HEIGHT * pitch);
    if (!matrix->drawn) {
        brush_fill(window, surface_rect(window), matrix->glass);
    }
    if (area.width > window.width || area.height > window.height) {
        return;
    }
    bool changed[STAGE_HEIGHT + 2];
    for (int y = 0; y < COUNT_OF(changed); y++) {
        changed[y] = keep_if_changed(matrix->shown.dots[y], matrix->picture.dots[y],
                                     sizeof matrix->shown.dots[y]);
    }
    for (int y = 0; y < STAGE_HEIGHT; y++) {
        /* A dot's halo reaches the rows above and below. */
        if (matrix->drawn && !changed[y] && !changed[y + 1] && !changed[y + 2]) {
            continue;
        }
        uint8_t cells[MAX_DOT_COLUMNS];
        uint16_t *out = surface_row(window, area.y + y * pitch) + area.x;
        choose_cells(matrix, y, cells);
        if (pitch == 2) {
            show_row(matrix, cells, out, window.pitch, 2);
        } else if (pitch == 3) {
            show_row(matrix, cells, out, window.pitch, 3);
        } else if (pitch == 6) {
            show_row(matrix, cells, out, window.pitch, 6);
        } else {
            show_row(matrix, cells, out, window.pitch, pitch);
        }
    }
    matrix->drawn = true;
}
