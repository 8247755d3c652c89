/* The coach's line and verdicts against real flips, for every drill of every shipped table. */
#include <stdio.h>

#include "support/coach_trial.h"
#include "support/tables.h"

int main(void)
{
    static const char *const feeds[] = {"rolling", "slow motion", "from a trap"};
    Pupil pupil = {0};
    bool failed = false;
    for (int table = 0; table < embedded_tables_count; table++) {
        pupil_open(&pupil, embedded_tables[table], NULL);
        for (int feed = 0; feed < COUNT_OF(feeds); feed++) {
            CoachTally tally = {0};
            int unmade = 0;
            for (int shot = 0; shot < practice_shot_count(pupil.table); shot++) {
                int made = tally.made;
                PracticePlan plan = {PRACTICE_SHOT, (uint8_t)shot, .slow = feed == 1};
                coach_trial(&pupil, plan, feed == 2, &tally);
                unmade += tally.made == made;
            }
            printf("%-15s %-12s %4d flips, %3d made, %d shots never; line within %.2f radii, %d "
                   "wrongly green; %3d verdicts, %d wrong; %d wrongly out of reach\n",
                   pupil.table->name, feeds[feed], tally.flips, tally.made, unmade,
                   (double)tally.line_error, tally.false_greens, tally.verdicts,
                   tally.false_timings, tally.false_despair);
            /* A few shots depend on a lucky bounce, which the coach need not foresee. */
            failed |= (feed == 0 && unmade > 0) || tally.line_error > 0.01f ||
                      50 * tally.false_timings > tally.verdicts;
        }
    }
    outlane_destroy(pupil.outlane);
    return failed;
}
