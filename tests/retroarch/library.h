/* The RetroArch tests of the library and the Settings page. */
#ifndef OUTLANE_TESTS_RETROARCH_LIBRARY_H
#define OUTLANE_TESTS_RETROARCH_LIBRARY_H

void a_library_table_opens_and_its_state_loads_under_run_ahead(void **fixture);
void a_setting_reaches_retroarchs_own_options_once_under_run_ahead(void **fixture);

#endif
