/* Random trials of the wide blending loops against the plain ones. They need no cmocka, so that
 * they also run on an emulated ARM. */
#ifndef OUTLANE_TESTS_BLEND_TRIALS_H
#define OUTLANE_TESTS_BLEND_TRIALS_H

/* In how many of the trials any loop gave a different bit, or wrote outside its row. */
int blend_disagreements(int trials);

#endif
