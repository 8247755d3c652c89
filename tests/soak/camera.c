/* The camera's figures over two hours of play on each table: the shipped ones, or those named. */
#include <stdio.h>

#include "support/camera_trial.h"
#include "support/tables.h"

#define FRAMES (120 * 60 * FRAMES_PER_SECOND)

static bool report(Table *table)
{
    CameraFigures figures = camera_trial(table, PLAYER_DEMO, FRAMES);
    printf("%-16s %6d %6d %5d %6d %5d %13.4f %5d %7d\n", table->name, figures.unseen, figures.slow,
           figures.slow_late, figures.fast, figures.fast_late, (double)figures.acceleration,
           figures.cuts, figures.jitters);
    table_free(table);
    return figures.unseen == 0 && 100 * figures.slow_late <= figures.slow &&
           figures.acceleration <= CAMERA_MOST_ACCELERATION * 1.001f;
}

int main(int count, char **paths)
{
    bool passed = true;
    printf("camera           unseen   slow  late   fast  late  acceleration  cuts jitters\n");
    for (int i = 1; i < count; i++) {
        passed &= report(table_from_file(paths[i]));
    }
    for (int i = 0; i < embedded_tables_count && count == 1; i++) {
        passed &= report(table_from_shipped(i));
    }
    return passed ? 0 : 1;
}
