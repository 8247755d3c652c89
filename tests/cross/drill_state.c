/* Writes a state in which a drill has just begun, for count-instructions.sh.
 * Usage: drill-state TABLE STATE */
#include <stdio.h>

#include "support/pupil.h"
#include "support/tables.h"

/* Most tables' first shot is an orbit. The second is a ramp or a hole, which costs more to try. */
#define SHOT 1

int main(int argc, char **argv)
{
    static uint8_t state[OUTLANE_STATE_SIZE];
    FILE *out = argc == 3 ? fopen(argv[2], "wb") : NULL;
    if (!out) {
        fputs("usage: drill-state TABLE STATE\n", stderr);
        return 1;
    }
    Pupil pupil = {0};
    OutlaneFile file = {argv[1]};
    file.bytes = file_read(file.name, &file.size);
    pupil_open(&pupil, file, NULL);
    pupil_practise(&pupil, (PracticePlan){PRACTICE_SHOT, SHOT});
    outlane_save(pupil.outlane, state);
    bool written = fwrite(state, sizeof state, 1, out) == 1;
    return fclose(out) != 0 || !written;
}
