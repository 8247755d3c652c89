# These programs fail allocations on purpose, through tests/support/failing_memory.c.
%/test_short_memory %/soak/short_memory: LIBS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
