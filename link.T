{
    global: retro_*;
    local: *;
};
