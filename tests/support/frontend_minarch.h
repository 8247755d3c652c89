/* How minarch, the frontend of MinUI and NextUI, keeps bindings: under the names that the core's
   first descriptors give its buttons. */
#ifndef OUTLANE_TESTS_FRONTEND_MINARCH_H
#define OUTLANE_TESTS_FRONTEND_MINARCH_H

#define MINARCH_BUTTONS 16

/* As in its configuration file. Both arrays have an entry for each of the core's buttons. */
typedef struct MinarchBindings {
    char names[MINARCH_BUTTONS][48];
    unsigned physical[MINARCH_BUTTONS]; /* an OutlaneButton */
} MinarchBindings;

/* Call just after a load, with what Save Changes last wrote, or with all zeros. */
MinarchBindings minarch_bind(const MinarchBindings *saved);
/* The buttons that the core sees when those are pressed. */
unsigned minarch_press(const MinarchBindings *bindings, unsigned physical);

#endif
